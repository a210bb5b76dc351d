//! The settings file.

use std::fs;

use store::Settings;

#[test]
fn settings_load_as_editors_save_them_and_keep_unknown_fields() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("设置.json");
    assert_eq!(Settings::load(&path).unwrap(), Settings::default());
    for bytes in crate::tables::encodings("{\n\"language\": \"zh_CN\",\n\"slot\": 2.0,\n\"later\": \"以后\"\n}\n") {
        fs::write(&path, bytes).unwrap();
        let settings = Settings::load(&path).unwrap();
        assert_eq!((settings.language.as_str(), settings.slot), ("zh_CN", 2));
        settings.save(&path).unwrap();
        assert!(fs::read_to_string(&path).unwrap().contains("以后"));
    }
    fs::write(&path, "{oops").unwrap();
    assert!(Settings::load(&path).is_err());
    assert_eq!(fs::read(folder.path().join("设置.json.damaged-1")).unwrap(), b"{oops");
}

#[test]
fn edited_settings_may_hold_comments_and_a_wrong_value_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, "{\r// quieter\r\"music_volume\": 15, /* last */\r}").unwrap();
    assert_eq!(Settings::load(&path).unwrap().music_volume, 15);
    for (text, cause) in [("{\"music_volume\": \"15\"}", "music_volume"), ("{\n\n\"tips\" true}", "line 3")] {
        fs::write(&path, text).unwrap();
        let error = Settings::load(&path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn settings_that_were_spoilt_during_play_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, "{half an edit").unwrap();
    Settings::default().save(&path).unwrap();
    assert_eq!(fs::read(folder.path().join("settings.json.damaged-1")).unwrap(), b"{half an edit");
    assert_eq!(Settings::load(&path).unwrap(), Settings::default());
}
