import { expect, test } from 'vitest';
import { execute } from '../dist/index.js';

// Node is the oracle: each body must give the same there as in the sandbox.
const bodies = [
  'const u = new URL("../b c?x=1#h", "https://u:p@é.example:8080/a/b/"); return [u.href, u.origin, u.pathname, u.port, u]',
  'const u = new URL("https://a.example"); u.searchParams.set("q", "a b&é"); u.pathname = "x y"; const s = String(u); u.search = "?z=1"; return [s, [...u.searchParams]]',
  'try { new URL("nope") } catch (e) { return [e instanceof TypeError, URL.canParse("a:b"), URL.parse("nope")] }',
  'const p = new URLSearchParams({ b: 1, a: 2 }); p.append("b", 3); p.sort(); p.delete("b", "1"); return [`${p}`, p.size, p.getAll("b"), p.has("c"), Object.fromEntries(new URLSearchParams("?a=1+2"))]',
  'const b = new TextEncoder().encode("é😀\\0\\ud83d"); return [[...b], new TextDecoder().decode(b), new TextDecoder("utf-16le").decode(new Uint16Array([97]).buffer)]',
  'const d = new TextDecoder(), b = new TextEncoder().encode("é"); return d.decode(b.subarray(0, 1), { stream: true }) + d.decode(b.subarray(1))',
  'try { new TextDecoder("utf-8", { fatal: true }).decode(new Uint8Array([255])) } catch (e) { return e.name }',
  'return new TextEncoder().encodeInto("aé😀", new Uint8Array(5))',
  'try { btoa("😀") } catch (e) { return [e.name, atob(btoa("\\0\\xff")), atob(" b2s")] }',
  'const o = { d: new Date(5), m: new Map([[1, new Set([2])]]), b: new Uint16Array([1, 2]).subarray(1), e: new TypeError("a") }; o.o = o; const c = structuredClone(o); return [c.o === c, c.d !== o.d, +c.d, [...c.m.get(1)], [...c.b], c.e.name]',
  'const seen = []; queueMicrotask(() => seen.push(1)); seen.push(0); await 0; return seen',
  'return Array.fromAsync({ length: 2, 0: Promise.resolve(1), 1: 2 }, async (n, i) => n + i)',
  'return [1234.5, NaN, -0, 10n ** 20n].map(new Intl.NumberFormat("de-DE", { style: "currency", currency: "EUR" }).format)',
  'return [Intl.DateTimeFormat("ja", { dateStyle: "full", timeZone: "Asia/Tokyo" }).format(new Date(0)), new Date(0).toLocaleDateString("en-GB", { timeZone: "UTC" }), new Date(NaN).toLocaleString()]',
  'return [new Intl.RelativeTimeFormat("en").format(-1, "day"), new Intl.ListFormat("en").format(["a", "b"]), new Intl.PluralRules("en").select(1), new Intl.DisplayNames("en", { type: "region" }).of("CH")]',
  'return [[...new Intl.Segmenter().segment("a👍🏽")].map((s) => s.segment), new Intl.Locale("zh").maximize().script, Intl.getCanonicalLocales("EN-us")]',
  'return [["b", "A", "ä", "a"].sort((x, y) => x.localeCompare(y)), ["ä", "z"].sort(new Intl.Collator("sv").compare), "i".toLocaleUpperCase("tr"), [1000, 2000].toLocaleString("de")]',
  'try { "a".localeCompare("b", "no such locale") } catch (e) { return e.name }',
];

test.each(bodies)('%s', async (body) => {
  const expected = await new Function(`return (async () => { ${body} })()`)();
  expect(await execute(body)).toMatchObject({ value: JSON.parse(JSON.stringify(expected)) });
});
