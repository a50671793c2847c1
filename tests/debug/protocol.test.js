'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { debugTest, thread, HERO } = require('./session');

const framed = (text) => `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;

debugTest('malformed messages and wrong requests are survived', async (s) => {
    const broken = [
        framed('{"seq": '),
        framed('[1]'),
        framed(''),
        framed('{"type": "request", "command": "threads"}'),
        framed('['.repeat(100_000)),
        'Hello\r\n\r\n',
        'Content-Length: 99999999999\r\n\r\n{}',
        'Content-Length: -1\r\n\r\n',
    ];
    for (const text of broken) {
        s.process.stdin.write(text);
        assert.match((await s.event('output')).output, /was ignored/);
    }
    assert.deepEqual((await s.threadsRequest()).body.threads, [{ id: 1, name: 'Game' }]);
    await assert.rejects(s.send('levitate'), /unknown request 'levitate'/);
    await assert.rejects(s.attachRequest({}), /launch/);
    for (const command of ['next', 'continue', 'stepBack', 'stackTrace', 'scopes', 'variables', 'exceptionInfo'])
        await assert.rejects(s.send(command, thread), /not stopped/);
    await assert.rejects(s.evaluateRequest({ expression: '1' }), /no game/);
    await assert.rejects(s.setBreakpointsRequest({ source: 3 }), /no path/);
    await assert.rejects(s.launchRequest({ project: s.temporary }), /there is no project.xml/);
    await assert.rejects(s.launchRequest({ project: s.project, steps: -1 }), /steps/);
    await assert.rejects(s.launchRequest({ project: s.project, args: ['--stesp'] }), /did you mean '--steps'/);
    await assert.rejects(s.launchRequest({ project: s.project, headless: false }), /cannot open a window/);
    await s.play({}, ['count']);
    await s.stopped('breakpoint');
    await assert.rejects(s.launchRequest({ project: s.project }), /already/);
    await assert.rejects(s.variablesRequest({ variablesReference: 77 }), /no such variable/);
    await assert.rejects(s.scopesRequest({ frameId: 77 }), /no stack frame/);
});

debugTest('lines and columns from 0, URIs, and a project behind a symbolic link', async (s) => {
    const link = path.join(s.temporary, 'link');
    fs.symlinkSync(s.project, link);
    await s.initializeRequest({ adapterID: 'pinion', linesStartAt1: false, columnsStartAt1: false, pathFormat: 'uri' });
    await s.launchRequest({ cwd: link });
    const source = { path: pathToFileURL(s.file(HERO)).href };
    const line = s.lineOf('last') - 1;
    assert.equal((await s.setBreakpointsRequest({ source, lines: [line] })).body.breakpoints[0].line, line);
    await s.configurationDoneRequest();
    const [top] = await s.stopped('breakpoint');
    assert.deepEqual([top.source.path, top.line, top.column], [source.path, line, 8]);
    await s.go('stepOut', 'step');
    assert.equal(s.stack[0].source.path, pathToFileURL(path.join(link, 'scripts/follower.as')).href);
});

debugTest('noDebug plays through breakpoints, and game.Quit gives the exit status', async (s) => {
    s.useScript('print("a\\xff"); // here\ngame.Quit(3);');
    const [placed] = await s.play({ noDebug: true, stopOnEntry: true }, ['here'], 'sole.as');
    assert.equal(placed.verified, false);
    assert.equal((await s.event('exited')).exitCode, 3);
    await s.event('terminated');
    assert.match(s.output(), /^a.\n$/u);
});

debugTest('a running game takes breakpoints and answers for its globals, and terminate ends it', async (s) => {
    s.write('scenes/other.xml', '<Scene><Node Name="Solo"><Script Class="Follower"/></Node></Scene>');
    await s.play({ scene: 'scenes/other.xml' });
    assert.equal((await s.evaluateRequest({ expression: 'score' })).body.result, '7');
    await s.breakAt(['follow'], 'scripts/follower.as');
    await s.stopped('breakpoint');
    assert.equal(await s.value('node.Name'), '"Solo"');
    await s.terminateRequest();
    assert.equal((await s.event('exited')).exitCode, 0);
});

debugTest("the extension's first configuration starts a game", async (s) => {
    const [contributed] = require('../../editors/vscode/package.json').contributes.debuggers;
    const configuration = JSON.stringify(contributed.initialConfigurations[0]).replace('${workspaceFolder}', s.project);
    await s.play({ ...JSON.parse(configuration), steps: 1 });
    await s.event('terminated');
    assert.equal(s.output(), 'ready é\n');
});
