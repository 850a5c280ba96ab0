import { main } from './main.ts';

// Not awaited: a command's chunk imports from this one, and would wait for it forever.
main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
