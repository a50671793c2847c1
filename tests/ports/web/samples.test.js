'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const zlib = require('node:zlib');
const { Host, exportSite, pinion, root, scratch } = require('./support');

const samples = fs.readdirSync(path.join(root, 'samples')).filter((name) => !name.includes('.'));
const fileOf = (sample, name) => fs.readFileSync(path.join(root, 'samples', sample, name), 'utf8');
const SMALL = { width: 320, height: 180 };
let host;

before(async () => {
    host = await Host.start();
    for (const sample of samples) await exportSite(path.join(root, 'samples', sample), sample);
});
after(() => host.stop());

/** By action, the browser's names of the keys for -1 and for 1. */
function keysOf(sample) {
    const keys = { MenuAccept: { 1: 'Enter' }, MenuUp: { 1: 'ArrowUp' }, MenuDown: { 1: 'ArrowDown' } };
    for (const [, name, attributes] of fileOf(sample, 'project.xml').matchAll(/<(?:Axis|Button) Name="(\w+)"([^>]*)>/g)) {
        const first = (attribute) => attributes.match(` (?:${attribute})="(\\w+)`)?.[1].replace(/^[A-Z]$/, 'Key$&');
        keys[name] = { '-1': first('Negative'), 1: first('Positive|Keys') };
    }
    return keys;
}

/** Plays an input file by pressing keys, and the last frame at the size of the sample's window. */
async function playByKeys(tab, sample, input, frames) {
    const keys = keysOf(sample);
    const held = {};
    let played = 0;
    // A picture in real time lies between two steps. This keeps it next to the later one, which a headless run shows.
    await tab.page.evaluate(() => { window.lead = 0.999; });
    await tab.page.setViewportSize(SMALL);
    for (const [, step, action, value] of input.matchAll(/^(\d+) (\w+) (\S+)$/gm)) {
        await tab.advance(step - played);
        played = step;
        if (held[action]) await tab.page.keyboard.up(held[action]);
        held[action] = keys[action][value];
        if (held[action]) await tab.page.keyboard.down(held[action]);
    }
    await tab.advance(frames - 1 - played);
    const [width, height] = (fileOf(sample, 'project.xml').match(/Window="(.*?)"/)?.[1] ?? '1280 720').split(' ').map(Number);
    await tab.page.setViewportSize({ width, height });
    await tab.advance();
}

async function pictureOnLinux(sample, input, frames) {
    const file = (ending) => path.join(scratch, `${sample}.${ending}`);
    fs.writeFileSync(file('input'), input);
    await pinion(['run', path.join(root, 'samples', sample), '--headless', '--steps', `${frames}`, '--input', file('input'),
        '--save-dir', file('saves'), '--screenshot', file('png')], { display: true });
    return fs.readFileSync(file('png'));
}

for (const sample of samples) {
    const win = fileOf(sample, 'tests/win.input');

    test(`${sample}: the winning run reaches the pinned hash`, async (t) => {
        fs.writeFileSync(path.join(scratch, sample, 'win.input'), win);
        const tab = await host.open(t, `${sample}/index.html?steps=${win.match(/\d+/)}&seed=0&input=win.input`);
        const pins = fs.readFileSync(path.join(root, 'tests/pins.txt'), 'utf8');
        assert.equal(tab.lines[0], 'You win!');
        assert.equal(JSON.parse(tab.lines[1]).hash, pins.match(`sample.${sample} (\\w+)`)[1]);
        assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage)), [], 'a link saves nothing');
    });

    // A match is not saved.
    if (sample === 'arena') continue;

    test(`${sample}: is played by keys, saved, restarted and continued, and looks as on Linux`, async (t) => {
        const tab = await host.open(t, `${sample}/index.html?seed=0`);
        const compare = async (input, frames) => {
            const [png] = await Promise.all([pictureOnLinux(sample, input, frames), playByKeys(tab, sample, input, frames)]);
            await tab.page.addStyleTag({ content: 'button { display: none }' });
            const share = await tab.likeness(png);
            t.diagnostic(`${(share * 100).toFixed(2)}% of pixels agree`);
            assert.ok(share >= 0.99, `only ${share} of pixels agree`);
        };
        await compare(fs.readFileSync(path.join(__dirname, 'starts', `${sample}.input`), 'utf8'), 1120);
        const saves = await tab.page.evaluate(() => Object.keys(localStorage));
        assert.match(saves.join(), /^pinion\/[^/]+\/game\.xml$/);

        // Only with a save is Continue shown, as the first button.
        await tab.reload();
        await compare('', 10);
        await tab.reload();
        await compare('10 MenuAccept 1\n12 MenuAccept 0\n', 240);
    });
}

test('arena: two players share the keyboard, and it looks as on Linux', async (t) => {
    const tab = await host.open(t, 'arena/index.html?seed=0');
    const taps = [[10, 'Enter', 0], [20, 'Space', 0], [30, 'KeyL', 1], [40, 'KeyL', 1]];
    const input = taps.map(([step, , player]) => `${step} MenuAccept 1 ${player}\n${step + 2} MenuAccept 0 ${player}\n`);
    for (const [, key] of taps) {
        await tab.advance(key === 'Enter' ? 10 : 8);
        await tab.page.keyboard.down(key);
        await tab.advance(2);
        await tab.page.keyboard.up(key);
    }
    await tab.page.setViewportSize({ width: 960, height: 540 });
    await tab.advance(8);
    await tab.page.addStyleTag({ content: 'button { display: none }' });
    const share = await tab.likeness(await pictureOnLinux('arena', input.join(''), 50));
    assert.ok(share >= 0.99, `only ${share} of pixels agree`);
});

test('the engine is at most 2 MB gzipped', (t) => {
    const site = path.join(scratch, samples[0]);
    const engine = fs.readdirSync(site, { recursive: true }).filter((name) => /\.(html|css|js|wasm)$/.test(name));
    const size = engine.reduce((sum, name) => sum + zlib.gzipSync(fs.readFileSync(path.join(site, name))).length, 0);
    t.diagnostic(`${size} bytes`);
    assert.ok(engine.includes('pinion.wasm') && size <= 2_000_000, `it is ${size} bytes`);
});
