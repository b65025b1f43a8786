// Activates an unpacked extension, with its own language client, in a stand-in for VS Code:
// activate.js FOLDER SERVER. Then changes the setting to a missing program, and deactivates it.

'use strict';

const Module = require('module');
const path = require('path');

const [folder, server] = process.argv.slice(2);
const settings = {'ptx.server.path': server};
const listeners = [];

// Has the members given. Any other can be called, constructed or extended, and does nothing.
function stub(members = {}) {
  return new Proxy(function() {}, {
    get(target, key) {
      if (Object.hasOwn(members, key))
        return members[key];
      if (key === Symbol.iterator)
        return [][Symbol.iterator].bind([]);
      if (key === Symbol.toPrimitive)
        return () => '';
      return ['prototype', 'then', 'toJSON'].includes(key) ? target[key] : stub();
    },
    apply: () => stub(),
    // The client extends some of the classes, and needs its own members.
    construct: (target, _, derived) =>
        target.prototype === derived.prototype ? stub() : Object.create(derived.prototype),
  });
}

const vscode = stub({
  version: '1.82.0',
  env: {appName: 'test', language: 'en'},
  window: stub({showErrorMessage: async (text) => console.log('shown:', text)}),
  workspace: stub({
    rootPath: undefined,
    workspaceFolders: undefined,
    getConfiguration: (section) => ({get: (key, other) => settings[`${section}.${key}`] ?? other}),
    onDidChangeConfiguration: (listener) => (listeners.push(listener), stub()),
  }),
});
const load = Module._load;
Module._load = (name, ...rest) => name === 'vscode' ? vscode : load(name, ...rest);
// As in VS Code. The client leaves some behind when a server cannot start.
process.on('unhandledRejection', () => {});

async function main() {
  const extension = require(path.resolve(folder));
  await extension.activate({subscriptions: []});
  console.log('activated');
  settings['ptx.server.path'] = './absent';
  for (const listener of listeners)
    listener({affectsConfiguration: (name) => name === 'ptx.server.path'});
  await extension.deactivate();
  console.log('deactivated');
}

main().catch((error) => {
  console.error(error);
  process.exit(1);
});
