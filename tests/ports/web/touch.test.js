'use strict';
// The samples on a phone, by the browser's own touch events.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { Host, exportSite, root, scratch } = require('./support');

const PHONE = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
// A persistent node says in each frame what the game sees.
const WITNESS = `class TouchWitness : Script {
    void Update(float dt) {
        string held;
        array<string> actions = {ACTIONS};
        for (uint i = 0; i < actions.length(); i++) {
            if (input.Held(actions[i])) held += " " + actions[i] + "=" + input.Axis(actions[i]);
        }
        print((menus.Current is null ? "no menu" : menus.Current.Name) + (time.Paused ? " paused" : "") + held);
    }
}`;
// Places are parts of the screen's width and height.
const SAMPLES = {
    platformer: { axis: 'Move', button: 'Jump', startAt: [0.5, 0.63], buttonAt: [0.91, 0.83], pauseAt: [0.5, 0.07] },
    topdown: { axis: 'MoveX', button: 'Roll', startAt: [0.3, 0.49], buttonAt: [0.78, 0.88], pauseAt: [0.5, 0.07] },
    skirmish: { axis: 'Move', button: 'Fire', startAt: [0.5, 0.68], buttonAt: [0.91, 0.81], pauseAt: [0.625, 0.06] },
};
let host;

before(async () => {
    host = await Host.start();
});
after(() => host.stop());

async function openOnPhone(t, sample, actions) {
    const project = path.join(scratch, `${sample}-project`);
    fs.cpSync(path.join(root, 'samples', sample), project, { recursive: true });
    const write = (file, text) => fs.writeFileSync(path.join(project, file), text);
    write('witness.as', WITNESS.replace('ACTIONS', actions.map((action) => `"${action}"`).join(', ')));
    write('witness.xml', '<Prefab Version="1"><Node Unscaled="true"><Script Class="TouchWitness"/></Node></Prefab>');
    const settings = fs.readFileSync(path.join(project, 'project.xml'), 'utf8');
    write('project.xml', settings.replace(/\sPersistent="(.*?)"|(?=>)/, ' Persistent="$1 witness.xml"'));
    await exportSite(project, sample);
    return host.open(t, `${sample}/index.html`, PHONE);
}

/** Puts these fingers on the screen, lifts all others, and gives what the witness then says. */
async function fingersOf(tab) {
    const session = await tab.page.context().newCDPSession(tab.page);
    return async (...places) => {
        const { width, height } = PHONE.viewport;
        const touchPoints = places.map(([x, y], id) => ({ x: x * width, y: y * height, id }));
        await session.send('Input.dispatchTouchEvent', { type: places.length ? 'touchStart' : 'touchEnd', touchPoints });
        return (await tab.advance(3)).at(-1);
    };
}

for (const [sample, { axis, button, startAt, buttonAt, pauseAt }] of Object.entries(SAMPLES)) {
    test(`${sample}: it is started, played with two thumbs, paused and resumed`, async (t) => {
        const tab = await openOnPhone(t, sample, [axis, button]);
        const touch = await fingersOf(tab);
        const tap = async (place) => {
            await touch(place);
            return touch();
        };
        assert.equal((await tab.advance(3)).at(-1), 'Main');
        assert.equal(await tap(startAt), 'no menu');
        const stickPushed = [0.22, 0.77];
        assert.equal(await touch(stickPushed), `no menu ${axis}=1`);
        assert.equal(await touch(stickPushed, buttonAt), `no menu ${axis}=1 ${button}=1`);
        assert.equal(await touch(), 'no menu');
        assert.equal(await tap(pauseAt), 'Main paused');
        assert.equal(await tap([0.5, 0.48]), 'no menu');
    });
}
