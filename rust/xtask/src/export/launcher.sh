#!/usr/bin/env bash
# Starts Dungeon Sweeper.
#   dungeon-sweeper [GODOT OPTIONS] [--] [--seed TEXT] [--data DIR] [--replay FILE] [--debug]
set -e

engine=()
game=()
separated=false
while (($#)); do
  argument=$1
  shift
  case $argument in
    --) separated=true ;;
    --seed=* | --data=* | --replay=*) set -- "${argument%%=*}" "${argument#*=}" "$@" ;;
    --seed | --data | --replay)
      game+=("$argument")
      (($#)) || break
      # The game runs in its own folder, where a relative path would mean something else.
      if [[ $argument == --seed || $1 == /* ]]; then game+=("$1"); else game+=("$PWD/$1"); fi
      shift
      ;;
    --debug) game+=("$argument") ;;
    *) if $separated; then game+=("$argument"); else engine+=("$argument"); fi ;;
  esac
done

cd -- "$(dirname -- "$(readlink -f -- "$0")")"
exec ./dungeon-sweeper.x86_64 "${engine[@]}" -- "${game[@]}"
