// Runs ptx-lsp for the PTX files of a window, over standard input and output.

'use strict';

const vscode = require('vscode');
const {LanguageClient} = require('vscode-languageclient/node');

let client;
// Starts and stops wait for one another, so that there is one server at most.
let pending = Promise.resolve();

function enqueue(action) {
  pending = pending.then(action, action);
  return pending;
}

async function stop() {
  const old = client;
  client = undefined;
  if (old?.isRunning())
    await old.dispose();
}

async function start(outputChannel) {
  const command = vscode.workspace.getConfiguration('ptx').get('server.path') || 'ptx-lsp';
  // Naming the transport would make the client add the argument --stdio.
  client = new LanguageClient('ptx', 'PTX', {command, options: {shell: false}},
                              {documentSelector: [{language: 'ptx'}], outputChannel});
  try {
    await client.start();
  } catch (error) {
    vscode.window.showErrorMessage(
        `Cannot start '${command}': ${error.message ?? error} ` +
        `Install ptx-lsp, or give its path in the setting 'ptx.server.path'.`);
  }
}

exports.activate = (context) => {
  const outputChannel = vscode.window.createOutputChannel('PTX');
  const restart = () => {
    enqueue(stop);
    return enqueue(() => start(outputChannel));
  };
  context.subscriptions.push(
      outputChannel,
      vscode.commands.registerCommand('ptx.restartServer', restart),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration('ptx.server.path'))
          restart();
      }));
  return restart();
};

exports.deactivate = () => enqueue(stop);
