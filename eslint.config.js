'use strict';
const js = require('@eslint/js');

const globals = { Buffer: 'readonly', __dirname: 'readonly', process: 'readonly' };
module.exports = [
    js.configs.recommended,
    { languageOptions: { sourceType: 'commonjs', globals }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
];
