'use strict';
const assert = require('node:assert/strict');
const { debugTest, hashIn, thread } = require('./session');

const FOLLOWER = 'scripts/follower.as';

debugTest('stepBack goes to the same line, node and turn of a loop, a frame earlier', async (s) => {
    await s.play({ steps: 100 }, [{ at: 'follow', condition: 'seen == 70 && node.Name == "Right"' }], FOLLOWER);
    await s.stopped('breakpoint');
    for (const seen of [69, 68]) {
        await s.go('stepBack', 'step', 'follow', FOLLOWER);
        assert.equal(await s.value('node.Name + seen'), `"Right${seen}"`);
    }
    await s.go('continue', 'breakpoint', 'follow', FOLLOWER);
    assert.equal(await s.value('seen'), '70');
    await s.breakAt([{ at: 'body', condition: 'i == 1' }]);
    await s.go('continue', 'breakpoint', 'body');
    await s.go('stepBack', 'step', 'body');
    assert.equal(await s.value('"" + count + i'), '"711"');
});

debugTest('reverseContinue finds the last hit, and the run then ends as it would have', async (s) => {
    s.write('jump.input', '100 Jump 1\n');
    const attributes = { steps: 400, input: 'jump.input', args: ['--stats'] };
    await s.play(attributes, [{ at: 'last', condition: 'count == 400' }]);
    await s.stopped('breakpoint');
    const [placed] = await s.breakAt([{ at: 'body', condition: 'count == 50' }]);
    for (const turn of ['2', '1', '0']) {
        await s.go('reverseContinue', 'breakpoint', 'body');
        assert.deepEqual([await s.value('count'), await s.value('i'), s.stop.hitBreakpointIds], ['50', turn, [placed.id]]);
    }
    await s.go('reverseContinue', 'step', 'ready');
    await s.go('stepBack', 'step', 'ready');
    assert.equal(s.output(), 'ready é\njump at 101\n');
    assert.equal(await s.finish(), 0);
    assert.match(s.output(), /^(ready é\njump at 101\n){2}\{/);
    assert.equal(hashIn(s.output()), hashIn(s.plainRun('--steps', '400', '--input', s.file('jump.input'), '--stats')));
});

debugTest('stepping back from an exception shows the frame before it', async (s) => {
    s.useScript('left--;\nint share = 6 / left; // share', 'int left = 4;');
    await s.play();
    await s.stopped('exception');
    await s.go('stepBack', 'step', 'share', 'sole.as');
    assert.equal(await s.value('left'), '1');
    await s.go('continue', 'exception', 'share', 'sole.as');
    await s.go('stepBack', 'step', 'share', 'sole.as');
    // A value set in the past makes a new future.
    await s.value('left = 100', 0, 'repl');
    await s.breakAt([{ at: 'share', condition: 'left == 97' }], 'sole.as');
    await s.go('continue', 'breakpoint', 'share', 'sole.as');
    await s.go('stepBack', 'step', 'share', 'sole.as');
    assert.equal(await s.value('left'), '98');
});

debugTest('with no history, stepBack is refused and the game stays stopped', async (s) => {
    await s.play({ args: ['--no-rewind'] }, ['count']);
    await s.stopped('breakpoint');
    await assert.rejects(s.stepBackRequest(thread), /no history/);
    await s.go('next', 'step', 'call');
});
