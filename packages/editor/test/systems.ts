import { createMemoryFileSystem, createNodeFileSystem } from "spanedit";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

function onDisk(options) {
  return (files) => {
    const root = folderWith(files);
    const contents = () =>
      Object.fromEntries(Object.entries(contentsOf(root)).filter(([, text]) => text !== null));
    return { root, fs: options(), contents, put: (more) => writeFiles(root, more) };
  };
}

function inMemory(choose) {
  return (files) => {
    const memory = createMemoryFileSystem();
    const put = (more) => {
      for (const [name, text] of Object.entries(more)) memory.files.set(`/project/${name}`, text);
    };
    put(files);
    const contents = () =>
      Object.fromEntries(
        [...memory.files].map(([path, text]) => [path.replace("/project/", ""), text]),
      );
    return { root: "/project", fs: choose(memory), contents, put };
  };
}

/** Each makes a file system that holds `files`, with a way to look at it and to change it. */
export const SYSTEMS = {
  node: onDisk(() => createNodeFileSystem()),
  "node, wrapped": onDisk(() => {
    const disk = createNodeFileSystem();
    return { ...disk, writeText: (...args) => disk.writeText(...args) };
  }),
  memory: inMemory((memory) => memory),
  "two methods": inMemory(({ readText, writeText }) => ({ readText, writeText })),
};
