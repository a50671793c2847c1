'use strict';
// Text, languages and typing in the browser, with the project in text/.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { Host, exportSite, pinion, scratch } = require('./support');

const project = path.join(__dirname, 'text');
const viewport = { width: 320, height: 240 };
let host;

before(async () => {
    host = await Host.start();
    await exportSite(project, 'text');
});
after(() => host.stop());

test('text is shaped, wrapped, faded and clipped as on the desktop', async (t) => {
    const desktop = path.join(scratch, 'text.png');
    process.env.LANGUAGE = 'en';
    await pinion(['run', project, '--headless', '--steps', '1', '--screenshot', desktop], { display: true });
    const tab = await host.open(t, 'text/index.html', { viewport, locale: 'en-US' });
    await tab.advance(3);
    await tab.page.addStyleTag({ content: '#fullscreen { display: none !important }' });
    const likeness = await tab.likeness(fs.readFileSync(desktop));
    // One line of text is about 1% of the picture.
    assert.ok(likeness > 0.995, `${likeness} of the pixels agree`);
});

test("the game starts in the browser's language", async (t) => {
    const tab = await host.open(t, 'text/index.html', { viewport, locale: 'de-AT' });
    assert.deepEqual(await tab.advance(2), ['de_AT Schön, dass du da bist']);
});

test('typing, an input method and the clipboard reach a text field, and no action', async (t) => {
    const tab = await host.open(t, 'text/index.html', { viewport });
    const { keyboard } = tab.page;
    await tab.advance(2);
    await tab.press('KeyT');
    await keyboard.type('We wonn');
    await keyboard.press('Backspace');
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.insertText', { text: 'é' });
    await keyboard.press('Control+KeyA');
    assert.deepEqual(await tab.advance(2), []);
    for (const key of ['Control+KeyC', 'End', 'Control+KeyV']) await keyboard.press(key);
    assert.deepEqual(await tab.press('Enter'), ['typed We wonéWe woné']);
    assert.deepEqual(await tab.press('KeyW'), ['jump']);
});
