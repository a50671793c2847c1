'use strict';
// Tests `pinion debug` with the protocol's own client. PINION names the program.
const fs = require('node:fs');
const path = require('node:path');
const test = require('node:test');
const { checkAgainstSpecification } = require('./specification');

for (const file of fs.readdirSync(__dirname).filter((name) => name.endsWith('.test.js')).sort()) {
    require(path.join(__dirname, file));
}
test('every message so far has the shape that the specification gives it', checkAgainstSpecification);
