#!/usr/bin/env bash
# Every command and flag of the first release. A later release may add lines, and must not need to change one.
# Run it in an empty folder, with pinion on the path and no display.
set -euo pipefail

pinion --version
pinion --help >/dev/null
pinion >/dev/null
pinion completion bash >completion.bash
pinion man >pinion.1

pinion new game
pinion new sample --example skirmish
pinion new tour --example guide
pinion api game
pinion api game --check
pinion api --out reference
mkdir pages && printf '# Notes\n<!-- api: Health -->\n<!-- /api -->\n' >pages/notes.md
pinion api --pages pages

pinion add >/dev/null
pinion add Patroller game
mkdir game/prefabs && echo '<Prefab Version="1"><Node Name="Bat"/></Prefab>' >game/prefabs/bat.xml
pinion pack prefabs/bat.xml game --out bat.pack
pinion new other
pinion add bat.pack other

scene=game/scenes/main.xml
pinion scene add-node $scene Pit Position="0 30" --preset KillZone
pinion scene add-node $scene Bat --prefab prefabs/bat.xml
pinion scene add-comp $scene Bat Health Max=3
pinion scene set $scene Bat Tag=Foe Health.Team=1
pinion scene remove $scene Help
pinion scene tree $scene | grep Health

pinion check game
pinion check game --json | grep -Fx '[]'
pinion texts game --add de --dry-run
pinion migrate game --dry-run
pinion migrate game
pinion mv game/prefabs/bat.xml game/prefabs/foes/ --dry-run
pinion mv prefabs/bat.xml prefabs/foes/ game
pinion check game
pinion mv game/prefabs/foes/bat.xml game/prefabs

printf '0 Move 1\n10 Jump 1\n' >keys
pinion run game --headless --steps 70 --scene scenes/main.xml --input keys --seed 7 --save-dir saves --record game/tests/run.replay
pinion run game --headless --replay game/tests/run.replay --no-jit --screenshot last.png
# A server has no end, so only its flags are tried here. tests/ports/web runs it.
pinion run game --web --port 0 --with-tests --help | grep -e --web
pinion run game --headless --steps 5 --no-rewind --stats | grep '"steps":5'

# tests/online plays matches.
pinion run game --host 127.0.0.1:0 --players 2 --password secret --lag 50 --loss 5 --speed 2 --help | grep -e --host
pinion run game --join 127.0.0.1:7777 --help | grep -e --join

pinion test game --rollback --filter 'The*'
pinion test game --determinism --junit report.xml
pinion test game --filter 'The*' --shard 1/1 --no-jit
coproc pinion test game --watch
watcher=$COPROC_PID
grep -m 1 passed <&"${COPROC[0]}"
kill "$watcher"
wait "$watcher"

echo '[Goal] bool Ran() { return time.Step > 20; } [Progress] float Steps() { return time.Step; }' >game/tests/goal.as
pinion explore game --scene scenes/main.xml --goal Ran --seconds 60 --steps 500 --seed 7 --workers 1 --memory 256 --fresh
pinion explore game --goal Ran --steps 500 --workers 1 --out game/tests/ran.input --map map.png --findings findings
pinion test game --filter ran.input
pinion explore game --goal Ran --steps 500 --workers 1 --thorough

request='{"seq":1,"type":"request","command":"initialize","arguments":{"adapterID":"pinion"}}'
printf 'Content-Length: %d\r\n\r\n%s' ${#request} "$request" | pinion debug >answers
grep '"success":true' answers

pinion export game --out shipped
shipped/play --headless --steps 5
pinion export game --target linux --out shipped

# The editor's own tests give it a display.
pinion edit game 2>refusal || grep -i display refusal
