// The catalogue's module, in a worker.

import { expose } from "comlink";
import init, * as rust from "../../generated/catalogue";
import { starter } from "./module";

const start = starter("catalogue", init);

const catalogue = {
  start,

  async problems(): Promise<rust.ProblemFacts[]> {
    await start();
    return rust.problems();
  },

  async check(number: string, program: rust.Program, host: rust.PageHost): Promise<rust.Report> {
    await start();
    return rust.check(Number(number), program, host);
  },
};

export type Catalogue = typeof catalogue;
expose(catalogue);
