import { inferShape, type JsonSchema, mergeShapes, qualifiedName, type Tool, toJsonSchema } from '@codemode-kit/schema';
import { findSecret } from './secret.ts';
import type { ShapeCache } from './shape-cache.ts';

interface Observations {
  /** Tells apart tools of the same name on different servers, or in different versions. */
  identity: string;
  results: number;
  shape?: JsonSchema;
  json?: string;
}

/** A tool's first results all count. After them a sample is enough, and keeps calls cheap. */
const FIRST_RESULTS = 16;
const SAMPLE_EVERY = 64;

/** What the results of tools without an output schema have looked like. */
export class Shapes {
  readonly #byTool = new WeakMap<Tool, Observations>();
  readonly #byName = new Map<string, Observations>();
  readonly #folder: string | boolean;
  #cache: Promise<ShapeCache> | undefined;
  #saving: Promise<unknown> | undefined;

  constructor(folder: string | boolean) {
    this.#folder = folder;
  }

  learn(tool: Tool, output: unknown): void {
    if (tool.outputSchema !== undefined || output === undefined) return;
    const seen = this.#observationsOf(tool);
    if (++seen.results > FIRST_RESULTS && seen.results % SAMPLE_EVERY !== 0) return;
    let shape: JsonSchema;
    try {
      shape = seen.shape === undefined ? inferShape(output) : mergeShapes(seen.shape, inferShape(output));
    } catch {
      // A getter in the result threw. The sandbox reports that when it copies the value.
      return;
    }
    const json = JSON.stringify(shape);
    if (json === seen.json || findSecret(json)) return;
    Object.assign(seen, { shape, json });
    if (this.#folder) this.#saving = this.saved().then(async () => (await this.#open()).add(seen.identity, shape));
  }

  async of(tool: Tool): Promise<JsonSchema | undefined> {
    if (tool.outputSchema !== undefined) return;
    const { identity, shape } = this.#observationsOf(tool);
    const cached = this.#folder ? await (await this.#open()).read(identity) : undefined;
    return cached !== undefined && shape !== undefined ? mergeShapes(cached, shape) : (shape ?? cached);
  }

  async saved(): Promise<void> {
    await this.#saving;
  }

  #open(): Promise<ShapeCache> {
    this.#cache ??= import('./shape-cache.ts').then(({ openShapeCache }) => openShapeCache(this.#folder));
    return this.#cache;
  }

  /** A source hands out new objects for the same tools whenever it lists them again. */
  #observationsOf(tool: Tool): Observations {
    let seen = this.#byTool.get(tool);
    if (seen) return seen;
    const name = qualifiedName(tool);
    const identity = JSON.stringify([name, tool.description, toJsonSchema(tool.inputSchema ?? true, 'input')]);
    seen = this.#byName.get(name);
    if (seen?.identity !== identity) seen = { identity, results: 0 };
    this.#byName.set(name, seen);
    this.#byTool.set(tool, seen);
    return seen;
  }
}
