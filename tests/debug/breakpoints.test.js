'use strict';
const assert = require('node:assert/strict');
const { debugTest, thread, HERO } = require('./session');

debugTest("the client's own launch sequence hits a breakpoint", async (s) => {
    s.defaultTimeout = 60_000;
    await s.hitBreakpoint({ program: s.file(HERO) }, { path: s.file(HERO), line: s.lineOf('count') });
    await s.disconnectRequest();
    await s.event('terminated');
});

for (const name of ['dir', 'projectDir']) {
    debugTest(`${name} names the project too`, async (s) => {
        s.defaultTimeout = 60_000;
        await s.hitBreakpoint({ [name]: s.project }, { path: s.file(HERO), line: s.lineOf('count') });
    });
}

debugTest('a breakpoint moves to the next line with code, or says why it has no place', async (s) => {
    const placed = await s.play({}, [
        'before update',
        'class end',
        { at: 'count', condition: 'count ==' },
        { at: 'count', hitCondition: 'often' },
        { line: 9999 },
    ]);
    assert.deepEqual(placed.map((each) => each.verified), [true, false, false, false, false]);
    assert.equal(placed[0].line, s.lineOf('count'));
    assert.match(placed[2].message, /ends too soon/);
    await s.stopped('breakpoint');
    assert.deepEqual(s.stop.hitBreakpointIds, [placed[0].id]);
    assert.match((await s.breakAt([{ line: 1 }], 'project.xml'))[0].message, /not one of the game's scripts/);
});

debugTest('conditions, hit counts and log points', async (s) => {
    await s.play({ steps: 6 }, [
        { at: 'body', condition: 'count == 2 && i + 1 > 2' },
        { at: 'short loop', condition: 'j == 2 and count == 3' },
        { at: 'label', hitCondition: '4' },
        { at: 'call', hitCondition: '% 3', logMessage: 'count {count}, {item.name} {nothing' },
        { at: 'loop', hitCondition: '> 24' },
    ]);
    await s.stopped('breakpoint');
    assert.equal(await s.value('"" + count + i'), '"22"');
    await s.go('continue', 'breakpoint', 'short loop');
    assert.equal(await s.value('"" + count + j'), '"32"');
    await s.go('continue', 'breakpoint', 'label');
    assert.equal(await s.value('count'), '4');
    await s.continueRequest(thread);
    await s.event('exited');
    assert.equal(s.output('console'), 'count 3, key {nothing\ncount 6, key {nothing\n');
});

debugTest('a condition that fails stops, and says why', async (s) => {
    await s.play({}, [{ at: 'count', condition: 'cuont > 3' }]);
    await s.stopped('breakpoint');
    assert.match(s.output('console'), /there is no 'cuont' here; did you mean 'count'/);
});

debugTest('each call of a one-line function is a hit', async (s) => {
    s.useScript('int sum = One(1) + One(2);', 'int One(int n) { return n; } // one');
    await s.play({}, ['one'], 'sole.as');
    await s.stopped('breakpoint');
    await s.go('continue', 'breakpoint', 'one', 'sole.as');
    assert.equal(await s.value('time.Step'), '0');
});

debugTest('breakpoints and state survive a hot reload', async (s) => {
    const [placed] = await s.play({}, [{ at: 'before update', condition: 'count == 2 || score < 0' }]);
    await s.stopped('breakpoint');
    s.write(HERO, s.read(HERO).replace('// before update\n', '// before update\nvoid OnReload() { score = -999; }\n\n'));
    await s.breakAt([{ line: placed.line - 1, condition: 'score < 0' }]);
    await s.continueRequest(thread);
    const moved = await s.event('breakpoint');
    assert.deepEqual([moved.breakpoint.verified, moved.breakpoint.line], [true, s.lineOf('count')]);
    assert.equal((await s.stopped('breakpoint'))[0].line, s.lineOf('count'));
    assert.equal(await s.value('count >= 3'), 'true');
});

debugTest('a game with errors starts, and its breakpoints hold, once they are mended', async (s) => {
    const good = s.read(HERO);
    s.write(HERO, good.replace('count++', 'cnt++'));
    const [placed] = await s.play({}, ['count']);
    assert.equal(placed.verified, false);
    const problem = await s.event('output', (body) => body.category === 'stderr');
    assert.deepEqual([problem.source.path, problem.line], [s.file(HERO), s.lineOf('count')]);
    s.write(HERO, good);
    assert.equal((await s.event('breakpoint', (body) => body.breakpoint.verified)).breakpoint.id, placed.id);
    await s.stopped('breakpoint');
});
