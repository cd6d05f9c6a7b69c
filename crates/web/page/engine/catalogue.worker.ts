// The catalogue's module, in a worker.

import { expose } from "comlink";
import init, * as rust from "../../generated/catalogue";
import { errorNamed } from "../workers/errors";
import { starter } from "./module";

const start = starter("catalogue", init);

const catalogue = {
  async start(number: string): Promise<void> {
    await start();
    if (!rust.has(Number(number))) throw errorNamed("NoSuchProblem", number);
  },

  async problems(): Promise<rust.ProblemFacts[]> {
    await start();
    return rust.problems();
  },

  async check(number: string, program: rust.Program, host: rust.PageHost): Promise<rust.Report> {
    await start();
    return rust.check(Number(number), program, host);
  },

  async smallCases(number: string): Promise<rust.SmallCase[]> {
    await start();
    return rust.smallCases(Number(number));
  },

  async steps(number: string, input: string): Promise<rust.Steps | undefined> {
    await start();
    return rust.steps(Number(number), input);
  },
};

export type Catalogue = typeof catalogue;
expose(catalogue);
