'use strict';
const assert = require('node:assert/strict');
const { spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const test = require('node:test');
const { DebugClient } = require('@vscode/debugadapter-testsupport');
const { noteMessage } = require('./specification');

const pinion = path.resolve(process.env.PINION ?? path.join(__dirname, '../../build/pinion'));
const HERO = 'scripts/hero.as';
const thread = { threadId: 1 };

/** One `pinion debug`, on a copy of the test game. */
class Session extends DebugClient {
    constructor(environment) {
        super(pinion, 'debug', 'pinion');
        this.temporary = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'pinion-debug-')));
        this.project = path.join(this.temporary, 'my gäme');
        fs.cpSync(path.join(__dirname, 'game'), this.project, { recursive: true });
        this.environment = { ...process.env, DISPLAY: '', XDG_DATA_HOME: this.temporary, ...environment };
        this.messages = [];
        this.taken = new Set();
        this.process = spawn(pinion, ['debug'], { env: this.environment, stdio: ['pipe', 'pipe', 'inherit'] });
        this.closed = once(this.process, 'close');
        // It may have ended already when its input is closed.
        this.process.stdin.on('error', (error) => assert.equal(error.code, 'EPIPE'));
        this.connect(this.process.stdout, this.process.stdin);
    }

    dispatch(text) {
        const message = JSON.parse(text);
        this.messages.push(message);
        noteMessage(message);
        super.dispatch(text);
        this.emit('message');
    }

    file(name) {
        return path.join(this.project, name);
    }

    read(name) {
        return fs.readFileSync(this.file(name), 'utf8');
    }

    write(name, text) {
        fs.writeFileSync(this.file(name), text);
    }

    /** Makes the game one script with this FixedUpdate, whose first statement is on line 3. */
    useScript(body, declarations = '') {
        this.write('scenes/main.xml', '<Scene><Node Name="A"><Script Class="Sole"/></Node></Scene>');
        this.write('sole.as', `class Sole : Script {\nvoid FixedUpdate(float dt) {\n${body}\n}\n}\n${declarations}`);
    }

    lineOf(mark, name = HERO) {
        const index = this.read(name).split('\n').findIndex((line) => line.endsWith(`// ${mark}`));
        assert.ok(index >= 0, mark);
        return index + 1;
    }

    /** The body of the first such event that no earlier call gave, whenever it came or comes. */
    async event(name, fits = () => true) {
        for (;;) {
            const found = this.messages.find((m) => m.event === name && !this.taken.has(m) && fits(m.body));
            if (found) {
                this.taken.add(found);
                return found.body;
            }
            const ended = await Promise.race([once(this, 'message').then(() => false), this.closed]);
            assert.ok(!ended, `it ended while '${name}' was awaited:\n${this.output('stderr')}`);
        }
    }

    output(category = 'stdout') {
        const fitting = this.messages.filter((m) => m.event === 'output' && m.body.category === category);
        return fitting.map((m) => m.body.output).join('');
    }

    /** Each is a line's mark, or a breakpoint with `at` for its mark. */
    async breakAt(wanted, name = HERO) {
        const breakpoints = wanted.map((each) => {
            const { at, ...rest } = typeof each === 'string' ? { at: each } : each;
            return at ? { line: this.lineOf(at, name), ...rest } : rest;
        });
        return (await this.setBreakpointsRequest({ source: { path: this.file(name) }, breakpoints })).body.breakpoints;
    }

    async play(attributes = {}, breakpoints = [], name = HERO) {
        await this.initializeRequest();
        await this.event('initialized');
        await this.launchRequest({ project: this.project, ...attributes });
        const placed = await this.breakAt(breakpoints, name);
        await this.configurationDoneRequest();
        return placed;
    }

    /** Waits for a stop, and gives the stack. */
    async stopped(reason) {
        this.stop = await this.event('stopped');
        assert.equal(this.stop.reason, reason);
        this.stack = (await this.stackTraceRequest(thread)).body.stackFrames;
        return this.stack;
    }

    /** Sends a request that lets the game go on, and expects it to stop at a marked line. */
    async go(command, reason, mark, name = HERO) {
        await this.send(command, thread);
        const [top] = await this.stopped(reason);
        if (mark) assert.deepEqual([top.source.path, top.line], [this.file(name), this.lineOf(mark, name)], mark);
    }

    async value(expression, frame = 0, context = 'watch') {
        return (await this.evaluateRequest({ expression, frameId: this.stack[frame].id, context })).body.result;
    }

    async children({ variablesReference }, paging = {}) {
        const { variables } = (await this.variablesRequest({ variablesReference, ...paging })).body;
        return Object.fromEntries(variables.map((variable) => [variable.name, variable]));
    }

    async scopes(frame = 0) {
        const { scopes } = (await this.scopesRequest({ frameId: this.stack[frame].id })).body;
        return Object.fromEntries(scopes.map((scope) => [scope.name, scope]));
    }

    /** Lets a run with `steps` end, and gives its exit status. */
    async finish(name = HERO) {
        await this.breakAt([], name);
        await this.continueRequest(thread);
        return (await this.event('exited')).exitCode;
    }

    /** What `pinion run` prints for the same game. */
    plainRun(...flags) {
        return spawnSync(pinion, ['run', this.project, '--headless', ...flags], { env: this.environment }).stdout.toString();
    }
}

/** A test with a session, which must then end cleanly when its client goes away. */
function debugTest(name, body, prepare = async () => ({})) {
    test(name, { timeout: 120_000 }, async (context) => {
        const session = new Session(await prepare(context));
        context.after(() => {
            session.process.kill('SIGKILL');
            fs.rmSync(session.temporary, { recursive: true });
        });
        await body(session);
        session.process.stdin.end();
        assert.deepEqual(await session.closed, [0, null]);
        assert.deepEqual(session.messages.map((m) => m.seq), session.messages.map((m, i) => i + 1));
    });
}

const valuesOf = (variables) => Object.fromEntries(Object.values(variables).map((v) => [v.name, v.value]));
const hashIn = (output) => /"hash":"(\w+)"/.exec(output)[1];

module.exports = { debugTest, valuesOf, hashIn, thread, HERO };
