import type { Image } from '@codemode-kit/agent';
import * as ai from 'ai';
import { scopeMarker } from './conversation.ts';
import type { SdkTool } from './tools.ts';
import type { CodeableOutput } from './types.ts';

interface ContentPart {
  mediaType?: string;
  data?: string | { data?: unknown };
}

/** What the calling model is sent. AI SDK 5 passes the output itself; later versions wrap it. */
export function toModelOutput(result: CodeableOutput | { output: CodeableOutput }): unknown {
  const wrapped = 'output' in result;
  const { report, isError, images, scope, imageFormat } = wrapped ? result.output : result;
  const marker = scopeMarker(scope);
  if (images.length === 0) return { type: isError ? 'error-text' : 'text', value: report, ...marker };
  const type = wrapped ? imageFormat : 'media';
  const parts = images.map(({ data, mimeType }) => ({
    type,
    mediaType: mimeType,
    data: type === 'file' ? { type: 'data', data } : data,
  }));
  return { type: 'content', value: [{ type: 'text', text: report }, ...parts], ...marker };
}

/** The images that a tool would have shown to a model that called it directly. */
export async function findImages(
  tool: SdkTool,
  call: { toolCallId: string; input: unknown; output: unknown },
): Promise<Image[]> {
  const isVersion5 = !('ToolLoopAgent' in ai);
  try {
    const value = (await tool.toModelOutput?.(isVersion5 ? call.output : call))?.value;
    return (Array.isArray(value) ? (value as ContentPart[]) : []).flatMap(({ mediaType: mimeType, data: held }) => {
      const content = typeof held === 'object' ? held.data : held;
      const data = content instanceof Uint8Array ? Buffer.from(content).toString('base64') : content;
      return mimeType?.startsWith('image/') && typeof data === 'string' ? { data, mimeType } : [];
    });
  } catch {
    // The call itself succeeded, and the script still gets its result.
    return [];
  }
}
