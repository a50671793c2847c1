'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { decodePng, likeness } = require('./pictures');
const { appData, exportGame, hashIn, newFolder, onLinux, onWindows, root, run, start, writeFiles, xdotool } = require('./support');

const pins = fs.readFileSync(path.join(root, 'tests/pins.txt'), 'utf8');

/** A copy that prints how far play has come. */
function watchedCopyOf(project) {
    const copy = newFolder();
    fs.cpSync(project, copy, { recursive: true });
    const edit = (name, from, to) => writeFiles(copy, { [name]: fs.readFileSync(path.join(copy, name), 'utf8').replace(from, to) });
    edit('project.xml', /\sPersistent="(.*?)"|(?=>)/, ' Persistent="$1 watch.xml"');
    // Its first save is past a lift, which keys that are pressed in real time would miss.
    if (project.endsWith('platformer')) edit('levels/level1.tmx', /(name="Lantern1" gid="\d+") x="\d+" y="\d+"/, '$1 x="128" y="256"');
    const axis = fs.readFileSync(path.join(copy, 'project.xml'), 'utf8').match(/<Axis Name="(\w+)"/)[1];
    return writeFiles(copy, {
        'watch.xml': '<Prefab><Node Name="Watch"><Script Class="Watch"/></Node></Prefab>',
        'watch.as': `class Watch : Script { string file; int steps;
            void FixedUpdate(float dt) {
                if (file != scene.File) print("in " + (file = scene.File));
                if (input.Axis("${axis}") > 0 && ++steps == 20) print("walked");
            } }`,
    });
}

for (const sample of fs.readdirSync(path.join(root, 'samples')).filter((name) => !name.includes('.'))) {
    test(sample, async (t) => {
        const project = path.join(root, 'samples', sample);
        const name = fs.readFileSync(path.join(project, 'project.xml'), 'utf8').match(/Name="(.*?)"/)[1];
        const program = await exportGame(project);
        assert.equal(path.basename(program), `${name}.exe`);
        const scratch = newFolder();
        const file = (called) => path.join(scratch, called);
        const saves = path.join(appData(), 'pinion', name);

        await t.test('the winning run reaches the pinned hash, as native code and interpreted', async () => {
            const input = path.join(project, 'tests/win.input');
            const steps = fs.readFileSync(input, 'utf8').match(/\d+/)[0];
            const words = ['--headless', '--steps', steps, '--input', onWindows(input), '--no-rewind', '--stats'];
            const win = (...more) => run(program, [...words, '--save-dir', onWindows(newFolder()), ...more]);
            for (const out of await Promise.all([win(), win('--no-jit')])) {
                assert.match(out, /^You win!\n/);
                assert.equal(hashIn(out), pins.match(`sample.${sample} (\\w+)`)[1]);
            }
        });

        // A match is not saved.
        if (sample === 'arena') return;

        const watched = watchedCopyOf(project);
        const watchedProgram = await exportGame(watched);

        /** Takes the title's first button, walks right, and holds the last picture to Linux's of the same run. */
        async function play(context) {
            const game = start(context, watchedProgram, ['--record', 'run.replay', '--screenshot', 'windows.png'], { cwd: scratch });
            await game.focus(name);
            await game.printed(/title/);
            await game.pressUntil('Return', 'it left the title', () => /in scenes\/(?!title)/.test(game.out));
            xdotool('keydown', 'd');
            await game.printed(/walked/);
            await game.until('it saved', () => fs.existsSync(path.join(saves, 'game.xml')));
            xdotool('keyup', 'd');
            await game.close();
            await onLinux('run', watched, '--headless', '--replay', file('run.replay'), '--screenshot', file('linux.png'));
            const share = likeness(...['windows.png', 'linux.png'].map((png) => decodePng(fs.readFileSync(file(png)))));
            context.diagnostic(`${(share * 100).toFixed(2)}% of pixels agree`);
            assert.ok(share >= 0.99, `only ${share} of pixels agree`);
        }
        await t.test('it is played by keys, saves under %APPDATA%, and looks as on Linux', play);
        await t.test('it is started again and continued, and looks as on Linux', play);

        await t.test('Continue gives the state that it gives on Linux, and not a new game', async () => {
            fs.writeFileSync(file('accept.input'), '10 MenuAccept 1\n12 MenuAccept 0\n');
            const words = ['--headless', '--steps', 90, '--stats', '--input', file('accept.input'), '--save-dir'];
            fs.cpSync(saves, file('copy'), { recursive: true });
            const continued = hashIn(await run(watchedProgram, [...words, onWindows(saves)]));
            assert.equal(continued, hashIn(await onLinux('run', watched, ...words, file('copy'))));
            assert.notEqual(continued, hashIn(await onLinux('run', watched, ...words, file('none'))));
        });
    });
}
