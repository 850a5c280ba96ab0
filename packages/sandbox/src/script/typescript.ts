import { transform } from 'sucrase';

/** Sucrase compiles enums too, and keeps every line where it was. */
export function stripTypes(code: string): string {
  try {
    return transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    // Its columns count from 1, acorn's from 0.
    const { loc } = error as { loc?: { column: number } };
    if (loc) loc.column--;
    throw error;
  }
}
