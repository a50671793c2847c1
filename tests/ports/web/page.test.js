'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { exportProbe, report } = require('./probe');
const { Host, pinion, scratch } = require('./support');

const PROBE = 'probe/index.html';
const NAME = 'Probe </title></script><b>"{site}" &amp; é';
let host;
let project;

before(async () => {
    host = await Host.start();
    project = await exportProbe('probe');
});
after(() => host.stop());

const noticeOf = (tab) => tab.page.locator('#notice').innerText();

test('steps in the address give the line of --stats, and the picture that Linux draws', async (t) => {
    const png = path.join(scratch, 'probe.png');
    const printed = await pinion(['run', project, '--headless', '--steps', '600', '--seed', '7', '--stats', '--screenshot', png],
        { display: true });
    const tab = await host.open(t, `${PROBE}?steps=600&seed=7`, { viewport: { width: 1280, height: 720 } });
    const untimed = (line) => Object.entries(JSON.parse(line)).filter(([key]) => !key.startsWith('ms_'));
    assert.deepEqual((await tab.advance(2)).map(untimed), [untimed(printed)]);
    await tab.page.addStyleTag({ content: 'button { display: none }' });
    assert.ok(await tab.likeness(fs.readFileSync(png)) > 0.9999);
});

test('a bad address is explained', async (t) => {
    for (const [query, words] of [['steps=many', /steps in the address: 'many'/], ['seed=-1', /seed in the address/],
        ['steps=1&scene=<i>.xml', /<i>\.xml/], ['steps=1&input=none', /404/]]) {
        assert.match(await noticeOf(await host.open(t, `${PROBE}?${query}`, { errors: true })), words);
    }
});

test('the name stays text, and a bar shows how much has loaded', async (t) => {
    const tab = await host.newTab(t);
    const held = new Promise((resolve) => tab.page.route('**/*.data', resolve));
    await tab.page.goto(host.url(PROBE));
    await tab.until(() => document.querySelector('progress').value > 0.5);
    assert.ok(await tab.page.locator('progress').isVisible());
    assert.ok(await tab.page.locator('progress').evaluate((bar) => bar.value < 1));
    assert.deepEqual([await tab.page.title(), await tab.page.locator('h1').innerText()], [NAME, NAME]);
    await (await held).continue();
    await tab.loaded();
    await tab.advance(2);
    assert.equal(await tab.page.title(), NAME);
    assert.ok(await tab.page.locator('#notice').isHidden());
});

test('the page says what is wrong: no WebGL, a missing or damaged file, or no server', async (t) => {
    const prepare = () => { HTMLCanvasElement.prototype.getContext = () => null; };
    assert.match(await noticeOf(await host.open(t, PROBE, { prepare, errors: true })), /needs WebGL 2/);

    for (const [answer, words] of [[{ status: 404 }, /\.data, the server answered 404/], [{ body: 'x' }, /damaged/]]) {
        const tab = await host.newTab(t, { errors: true });
        await tab.page.route('**/*.data', (route) => route.fulfill(answer));
        await tab.page.goto(host.url(PROBE));
        await tab.loaded();
        assert.match(await noticeOf(tab), words);
    }

    const tab = await host.newTab(t, { errors: true });
    await tab.page.goto(pathToFileURL(path.join(scratch, PROBE)).href);
    await tab.loaded();
    assert.match(await noticeOf(tab), /only from a web server/);
});

test('a game that quits can be played again', async (t) => {
    const tab = await host.open(t, PROBE);
    await tab.advance();
    await tab.press('KeyQ');
    await Promise.all([tab.page.waitForEvent('load'), tab.page.getByText('Play again').click()]);
    await tab.loaded();
    assert.equal((await report(tab)).jumps, '0');
});

test('the canvas follows the window, with every pixel of a dense screen', async (t) => {
    const tab = await host.open(t, PROBE, { deviceScaleFactor: 2 });
    await tab.advance();
    await tab.page.setViewportSize({ width: 300, height: 200 });
    assert.equal((await report(tab)).size, '(300, 200)');
    assert.deepEqual(await tab.page.locator('canvas').evaluate(({ width, height }) => [width, height]), [600, 400]);
    await tab.page.mouse.click(30, 50, { button: 'right' });
    assert.deepEqual(await tab.advance(), ['MouseRight at (30, 50)']);
});

test('fullscreen and its setting follow each other', async (t) => {
    const tab = await host.open(t, PROBE);
    await tab.page.evaluate(() => document.addEventListener('fullscreenchange', () => {
        window.isFull = Boolean(document.fullscreenElement);
    }));
    const expect = async (wanted) => {
        await tab.until((full) => window.isFull === full, wanted);
        assert.equal((await report(tab)).fullscreen, `${wanted}`);
    };
    await tab.advance();
    await tab.press('F11');
    await expect(true);
    await tab.page.evaluate(() => document.exitFullscreen());
    await expect(false);
    await tab.page.locator('#fullscreen').click();
    await expect(true);
    await tab.press('F11');
    await expect(false);
});

test('nothing plays while the tab is hidden, and that time is not made up', async (t) => {
    const tab = await host.open(t, PROBE);
    const setHidden = (hidden) => tab.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        return window.wantsFrame();
    }, hidden);
    await tab.advance();
    await tab.page.keyboard.down('KeyD');
    assert.equal((await report(tab)).move, '1');
    assert.equal(await setHidden(true), false);
    await tab.page.evaluate(() => {
        const request = window.requestAnimationFrame;
        window.requestAnimationFrame = (callback) => request((now) => callback(now + 60_000));
    });
    assert.equal(await setHidden(false), true);
    const { move, longestFrame } = await report(tab);
    assert.equal(move, '0');
    assert.ok(longestFrame < 0.02);
});

test('a lost context comes back with the same picture', async (t) => {
    const tab = await host.open(t, PROBE);
    await tab.page.addStyleTag({ content: 'button { display: none }' });
    await tab.advance(2);
    const picture = await tab.page.screenshot();
    await tab.page.evaluate(() => {
        window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
        window.loser.loseContext();
    });
    await tab.until(() => document.body.dataset.state === 'waiting');
    assert.ok(await tab.likeness(picture) < 0.9);
    await tab.page.evaluate(() => window.loser.restoreContext());
    await tab.until(() => window.wantsFrame());
    await tab.advance();
    assert.equal(await tab.likeness(picture), 1);
    tab.errors = tab.errors.filter((error) => !error.includes('CONTEXT_LOST'));
});

test("a zip plays and saves in another site's frame, where the game's keys do not scroll", async (t) => {
    const zip = path.join(scratch, 'upload.zip');
    for (let time = 0; time < 2; time++) await pinion(['export', project, '--target', 'web', '--out', zip]);
    execFileSync('unzip', ['-q', zip, '-d', path.join(scratch, 'html 1')]);
    assert.match(fs.readFileSync(path.join(scratch, 'html 1/licenses/README.txt'), 'utf8'), /AngelScript[^]*Emscripten[^]*FreeType/);
    fs.writeFileSync(path.join(scratch, 'store.html'), `<!DOCTYPE html><link rel="icon" href="data:,">
        <body style="height: 5000px; margin: 0"><iframe src="${host.url('html 1/index.html')}" allow="autoplay; fullscreen; gamepad"></iframe>`);
    const tab = await host.newTab(t);
    await tab.page.goto(host.url('store.html', 'localhost'));
    tab.frame = tab.page.frames()[1];
    await tab.loaded();
    await tab.advance();
    await tab.frame.locator('canvas').click();
    await tab.frame.evaluate(() => {
        window.letThrough = [];
        addEventListener('keydown', (event) => event.defaultPrevented || window.letThrough.push(event.code));
    });
    for (const key of ['Space', 'ArrowDown', 'Control+KeyS', 'KeyX']) await tab.press(key);
    assert.deepEqual(await tab.frame.evaluate(() => window.letThrough), ['ControlLeft', 'KeyS', 'KeyX']);
    assert.equal(await tab.page.evaluate(() => window.scrollY), 0);
    assert.deepEqual(await tab.press('KeyS'), ['saved']);
    assert.equal((await report(tab)).jumps, '1');
});
