import { type NamedTool, nearestNames, qualifiedName, type Tool } from '@codemode-kit/schema';
import type { ToolIndex } from '@codemode-kit/search';

type Named = NamedTool<Tool>;

/** Finds tools in one listing, by name or by what they do. */
export class Lookup {
  readonly tools: readonly Named[];
  #index: Promise<{ index: ToolIndex; byDefinition: Map<unknown, Named> }> | undefined;

  constructor(tools: readonly Named[]) {
    this.tools = tools;
  }

  /** A tool's path or own name, else a namespace, else a bare name in any namespace. */
  byName(name: string): Named[] {
    const spellings: ((tool: Named) => (string | undefined)[])[] = [
      ({ path }) => [path],
      ({ definition, namespace }) => [qualifiedName(definition), `${namespace}.${definition.name}`],
      ({ definition, namespace }) => [namespace, definition.namespace, `${namespace}.*`],
      ({ definition, method }) => [method, definition.name],
    ];
    for (const spell of spellings) {
      const found = this.tools.filter((tool) => spell(tool).includes(name));
      if (found.length > 0) return found;
    }
    return [];
  }

  explainMissing(name: string): string {
    const byMethod = Map.groupBy(this.tools, ({ method }) => method);
    const paths = this.tools.map(({ path }) => path);
    const sameMethod = nearestNames(name.slice(name.lastIndexOf('.') + 1), byMethod.keys()).flatMap(
      (method) => byMethod.get(method)?.map(({ path }) => path) ?? [],
    );
    const nearest = [...new Set([...nearestNames(name, paths), ...sameMethod])].slice(0, 3);
    return `No tool is named ${JSON.stringify(name)}.${nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : ''}`;
  }

  async byQuery(query: string, limit: number): Promise<Named[]> {
    this.#index ??= import('@codemode-kit/search').then(({ createToolIndex }) => ({
      index: createToolIndex(this.tools.map(({ definition }) => definition)),
      byDefinition: new Map(this.tools.map((tool) => [tool.definition, tool])),
    }));
    const { index, byDefinition } = await this.#index;
    return index.query(query, { limit }).flatMap(({ definition }) => byDefinition.get(definition) ?? []);
  }
}
