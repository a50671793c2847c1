'use strict';
const vscode = require('vscode');

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
    context.subscriptions.push(
        vscode.debug.registerDebugAdapterDescriptorFactory('pinion', {
            createDebugAdapterDescriptor({ workspaceFolder }) {
                const program = vscode.workspace.getConfiguration('pinion', workspaceFolder).get('path', 'pinion');
                return new vscode.DebugAdapterExecutable(program, ['debug'], { cwd: workspaceFolder?.uri.fsPath });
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
