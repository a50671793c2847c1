'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { stripVTControlCharacters } = require('node:util');
const { decodePng, likeness } = require('./pictures');
const { Program, exportGame, newFolder, newGame, onLinux, onWindows, pinionExe, root, run, writeFiles } = require('./support');

const HELLO = 'void Ready() { print("héllo"); }';
const ONE_STEP = ['--headless', '--steps', 1];
const resource = (program, type, name) => execFileSync('wrestool', ['--extract', '--raw', `-t${type}`, `-n${name}`, program]);

test('the program has no console, needs only what Windows has, and carries its name, icon and licences', async () => {
    const screenshot = path.join(newFolder(), 'icon.png');
    await onLinux('run', newGame('void Update(float dt) { draw.Circle(Vec2(0, 0), 3, Color(1, 0, 0), true); }'), ...ONE_STEP,
        '--screenshot', screenshot);
    const program = await exportGame(newGame(HELLO, 'Name="Höhle 🎮" Icon="art/icon.png"', { 'art/icon.png': fs.readFileSync(screenshot) }));
    const folder = path.dirname(program);
    assert.deepEqual(fs.readdirSync(folder).sort(), ['.pinion-export', 'Höhle 🎮.exe', 'OpenAL32.dll', 'game', 'licenses', 'runtime']);

    const headersOf = (file) => execFileSync('x86_64-w64-mingw32-objdump', ['-p', file], { maxBuffer: 1e9 }).toString();
    assert.match(headersOf(program), /\(Windows GUI\)/);
    const system = /^(advapi32|avrt|gdi32|imm32|kernel32|msvcrt|ole32|opengl32|setupapi|shell32|user32|winmm|ws2_32)\.dll$/i;
    for (const file of [program, path.join(folder, 'OpenAL32.dll')])
        for (const [, library] of headersOf(file).matchAll(/DLL Name: (.*)/g)) assert.match(library, system);

    assert.ok(resource(program, 16, 1).includes(Buffer.from('Höhle 🎮\0', 'utf16le')));
    const { width, pixels } = decodePng(resource(program, 3, 3));
    const pixelAt = (x, y) => [...pixels.subarray((y * width + x) * 4).subarray(0, 4)];
    assert.deepEqual([width, pixelAt(16, 16), pixelAt(16, 1)], [32, [255, 0, 0, 255], [0, 0, 0, 0]]);
    for (const name of ['OpenAL-Soft', 'SFML', 'SDL', 'AngelScript', 'FreeType', 'MinGW-w64', 'ghc-filesystem', 'DejaVu'])
        assert.match(fs.readFileSync(path.join(folder, `licenses/${name}.txt`), 'utf8'), /copyright/i);
    assert.equal(await run(program, ONE_STEP), 'héllo\n');
});

test('a game prints to the console that it was started from', async () => {
    const program = await exportGame(newGame(HELLO));
    // script gives Wine a terminal, and so a console. Its streams are not handed on, as they are not by Windows' shells.
    const shown = execFileSync('script', ['-qec', 'wine cmd /c "Probe.exe --headless --steps 1"', '/dev/null'], { cwd: path.dirname(program) });
    assert.match(stripVTControlCharacters(shown.toString()), /héllo/);
});

test('a program that was taken out of its folder says so', async () => {
    const alone = path.join(newFolder(), 'Probe.exe');
    fs.copyFileSync(await exportGame(newGame(HELLO)), alone);
    const { status, err } = await new Program(alone, []).ended;
    assert.equal(status, 1);
    assert.match(err, /'game' is missing.*unpack the whole game/);
});

test('names that Windows cannot have or tell apart stop the export', async () => {
    const game = newGame('void Ready() { print("data/"); }', '', { 'data/aux.txt': '', 'data/a?.txt': '', 'data/É.txt': '', 'data/é.txt': '' });
    const out = path.join(newFolder(), 'out');
    const { status, err } = await new Program(process.env.PINION, ['export', game, '--target', 'windows', '--out', out]).ended;
    assert.equal(status, 1);
    for (const problem of ["called 'aux.txt'", "called 'a?.txt'", "'data/é.txt' from 'data/É.txt'"]) assert.ok(err.includes(problem), err);
    assert.deepEqual(fs.readdirSync(path.dirname(out)), []);
});

test('pinion.exe exports over an earlier export, keeping additions and not the old program', async () => {
    const game = newGame('void Ready() { print(data.Text("data/" + "a" + ".txt")); }', 'Name="First" Id="same"',
        { 'data/a.txt': 'a', 'data/secret.txt': '', '.gitignore': 'secret*' });
    execFileSync('git', ['init', '--quiet', game]);
    execFileSync('git', ['-C', game, 'config', 'core.repositoryFormatVersion', '1']);
    writeFiles(game, { '.git/info/exclude': 'local.txt', 'data/local.txt': '', 'code/more.as': 'string folder = "data/";' });
    const out = path.join(newFolder(), 'out');
    const exportTo = async (place) => {
        const { status, err } = await new Program(pinionExe, ['export', '--out', onWindows(place)], { cwd: game }).ended;
        assert.equal(status, 0, err);
    };
    await exportTo(out);
    writeFiles(out, { 'read me.txt': 'mine' });
    writeFiles(game, { 'project.xml': '<Project Version="1" Start="main.xml" Name="Second" Id="same"/>' });
    await exportTo(out);
    assert.deepEqual(fs.readdirSync(out).filter((name) => /\.(exe|txt)$/.test(name)), ['Second.exe', 'read me.txt']);
    assert.deepEqual(fs.readdirSync(path.join(out, 'game/data')), ['a.txt']);
    await exportTo(`${out}.zip`);
    await exportTo(`${out}.zip`);
    assert.deepEqual(fs.readdirSync(path.dirname(out)), ['out', 'out.zip']);
    const unpacked = newFolder();
    execFileSync('unzip', ['-q', `${out}.zip`, '-d', unpacked]);
    assert.equal(await run(path.join(unpacked, 'out/Second.exe'), ONE_STEP), 'a\n');
});

test('a shader draws as on Linux', async () => {
    const scratch = newFolder();
    const game = newGame('', '', {
        'main.xml': '<Scene><Node><SpriteRenderer Texture="a.png" Shader="a.frag"/></Node></Scene>',
        'a.png': fs.readFileSync(path.join(root, 'docs/images/platformer.png')),
        'a.frag': 'uniform float Green = 0.5;\nvoid main() { gl_FragColor = vec4(1.0, Green, 0.0, 1.0); }',
    });
    await run(await exportGame(game), ['--steps', 2, '--screenshot', 'windows.png'], { cwd: scratch });
    await onLinux('run', game, '--headless', '--steps', 2, '--screenshot', path.join(scratch, 'linux.png'));
    const [windows, linux] = ['windows.png', 'linux.png'].map((name) => decodePng(fs.readFileSync(path.join(scratch, name))));
    assert.ok(windows.pixels.includes(Buffer.from([255, 128, 0, 255])) || windows.pixels.includes(Buffer.from([255, 127, 0, 255])));
    assert.ok(likeness(windows, linux) >= 0.99);
});
