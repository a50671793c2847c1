'use strict';
const vscode = require('vscode');
const { findProgram } = require('./program');

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
    context.subscriptions.push(
        vscode.debug.registerDebugAdapterDescriptorFactory('pinion', {
            createDebugAdapterDescriptor({ workspaceFolder }) {
                const setting = vscode.workspace.getConfiguration('pinion', workspaceFolder).get('path', 'pinion');
                const cwd = workspaceFolder?.uri.fsPath;
                const program = findProgram(setting, cwd ?? '.', process.env.PATH ?? '');
                return new vscode.DebugAdapterExecutable(program, ['debug'], { cwd });
            },
        }),
        vscode.debug.registerDebugConfigurationProvider('pinion', {
            // With no launch.json, F5 plays the project that the open script belongs to.
            resolveDebugConfiguration(_folder, configuration) {
                if (configuration.type) return configuration;
                return { ...configuration, type: 'pinion', request: 'launch', name: 'Play', project: '${file}' };
            },
        }),
    );
};
