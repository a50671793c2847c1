'use strict';
const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const { setTimeout } = require('node:timers/promises');
const { debugTest } = require('./session');

async function startDisplay(context) {
    const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
    context.after(() => server.kill());
    const [number] = await once(server.stdout, 'data');
    // Mesa leaks.
    return { DISPLAY: `:${String(number).trim()}`, ASAN_OPTIONS: 'detect_leaks=0' };
}

debugTest(
    'in a window, a stop is not game time, and going back works',
    async (s) => {
        s.write('project.xml', s.read('project.xml').replace('<Project ', '<Project Window="320 240" '));
        s.write('clock.as', 'class Clock : Script {\nvoid Update(float dt) {\nfloat last = time.RealDelta; // tick\n}\n}');
        s.write('scenes/main.xml', '<Scene><Node><Script Class="Clock"/></Node></Scene>');
        await s.play({}, [{ at: 'tick', condition: 'time.Frame >= 5' }], 'clock.as');
        await s.stopped('breakpoint');
        assert.match(execFileSync('xdotool', ['search', '--name', 'Debugged'], { env: s.environment }).toString(), /\d/);
        // A stop that counted would make every frame after one as long as a frame can be. A busy machine makes some.
        let seconds = 1;
        while (seconds >= 0.09) {
            await setTimeout(120);
            await s.go('continue', 'breakpoint');
            seconds = Number(await s.value('time.RealDelta'));
        }
        const frame = Number(await s.value('time.Frame'));
        await s.go('stepBack', 'step', 'tick', 'clock.as');
        assert.equal(await s.value('time.Frame'), String(frame - 1));
    },
    startDisplay,
);
