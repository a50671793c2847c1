'use strict';
// The specification comes as TypeScript types, so messages are checked by compiling them as values of those types.
const assert = require('node:assert/strict');
const path = require('node:path');

const samples = new Map();

function typeOf(message) {
    const capital = (name) => name[0].toUpperCase() + name.slice(1);
    if (message.type === 'event') return `${capital(message.event)}Event`;
    return message.success ? `${capital(message.command)}Response` : 'ErrorResponse';
}

/** Keeps one message of each shape. */
function noteMessage(message) {
    const shape = JSON.stringify(message, (key, value) => (typeof value === 'object' ? value : typeof value));
    samples.set(typeOf(message) + shape, message);
}

function checkAgainstSpecification() {
    const ts = require('typescript');
    const lines = [...samples.values()].map(
        (message, i) => `const m${i}: DebugProtocol.${typeOf(message)} = ${JSON.stringify(message)};`,
    );
    assert.ok(lines.length > 0);
    // One that lacks its body shows that the check can fail.
    const wrong = 'const wrong: DebugProtocol.StoppedEvent = {seq: 1, type: "event", event: "stopped"};';
    const text = ["import { DebugProtocol } from '@vscode/debugprotocol';", ...lines, wrong];
    const file = path.join(__dirname, 'messages.ts');
    const options = { strict: true, noEmit: true, skipLibCheck: true, types: [], lib: ['lib.es5.d.ts'] };
    const host = ts.createCompilerHost(options);
    const readFile = host.readFile;
    host.readFile = (name) => (name === file ? text.join('\n') : readFile(name));
    const refused = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host)).map((problem) => ({
        line: text[problem.file.getLineAndCharacterOfPosition(problem.start).line],
        why: ts.flattenDiagnosticMessageText(problem.messageText, '\n'),
    }));
    assert.deepEqual(refused.filter(({ line }) => line !== wrong), []);
    assert.equal(refused.length, 1);
}

module.exports = { noteMessage, checkAgainstSpecification };
