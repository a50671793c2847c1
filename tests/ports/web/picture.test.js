'use strict';
// The guide's scenes of light, effects and cameras, in the browser beside the desktop.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { Host, exportSite, pinion, root, scratch } = require('./support');

const project = path.join(scratch, 'guide');
// No whole multiple of the guide's resolution, so that the picture is shrunk evenly too.
const viewport = { width: 480, height: 270 };
let host;

before(async () => {
    fs.cpSync(path.join(root, 'scenes'), project, { recursive: true });
    const file = path.join(project, 'project.xml');
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('<Project ', '<Project Window="480 270" Stretch="fit" '));
    const effects = path.join(project, 'picture/effects.xml');
    fs.writeFileSync(effects, fs.readFileSync(effects, 'utf8').replaceAll(' Enabled="false"', ''));
    await exportSite(project, 'site');
    host = await Host.start();
});
after(() => host.stop());

for (const name of ['filter', 'lights', 'shadows', 'screen', 'effects', 'figures', 'viewports']) {
    test(`${name} looks as it does on the desktop`, async (t) => {
        const scene = `picture/${name}.xml`;
        const desktop = path.join(scratch, `${name}.png`);
        await pinion(['run', project, '--scene', scene, '--headless', '--steps', '30', '--screenshot', desktop], { display: true });
        const tab = await host.open(t, `site/index.html?steps=30&seed=0&scene=${scene}`, { viewport });
        await tab.advance(2);
        await tab.page.addStyleTag({ content: 'button { display: none !important }' });
        const likeness = await tab.likeness(fs.readFileSync(desktop));
        t.diagnostic(`${likeness} of the pixels agree`);
        assert.ok(likeness > 0.98, `${likeness} of the pixels agree`);
    });
}
