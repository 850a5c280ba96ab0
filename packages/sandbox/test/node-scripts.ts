// Model-written scripts that work in Node, with the tools of beside-node.ts.
export const nodeScripts = {
  'pager async forEach':
    'class Pager { async forEach(cb){ for(let p=0;p!==null;){ const r=await tools.page({p}); for(const i of r.items) await cb(i); p=r.next } } }\nlet n=0;\nawait new Pager().forEach(async (id)=>{ await tools.write({id}); n++ });\nreturn n',
  'pool map statement':
    'const pool={ async map(fn){ for(const x of [1,2,3]) await fn(x) } }; const out=[];\nawait pool.map(async x=>{ out.push(await tools.add({a:x,b:1})) });\nreturn out',
  'foreach set bfs':
    'const seen=new Set([1]); const ps=[];\nseen.forEach(async id=>{ if(id<5) seen.add(id+1); ps.push(tools.write({id})) });\nawait Promise.all(ps); return ps.length',
  'race drops timer writes':
    'const r = await Promise.race([tools.get({id:1}), new Promise(r=>setTimeout(r,500))]);\n[1,2,3].forEach((id,i)=>setTimeout(()=>tools.write({id}), i*10+5));\nreturn r.id',
  'any property drops timer writes':
    "const filter={ any:true };\n[1,2,3].forEach((id,i)=>setTimeout(()=>tools.write({id}), i*10+5));\nreturn 'queued'",
  'sort undefined numbers':
    'const m={}; for(let i=1;i<70;i++) m[i]=i;\nreturn Array.from({length:70},(_, i)=>m[i]).sort((a,b)=>(a||0)-(b||0))[0]',
  'promise cache':
    'const cache={}; const load=async id=>(await tools.get({id})).v;\nfor(const id of [1,2]) cache[id]=load(id);\nreturn Promise.all([1,2,3].map(id=>cache[id]||load(id)))',
  'promise cache tool then':
    'const pre=new Map([1,2].map(id=>[id,tools.get({id})]));\nreturn Promise.all([1,2,3].map(id=>(pre.get(id)??tools.get({id})).then(r=>r.v)))',
  'optional promise': 'const mk=async()=>5; const p=mk(); return p ? p.then(x=>x+1) : 0',
  'filter null promises': 'const f=async x=>x; return Promise.all([1,2,3].map(x=>x>1?f(x):null).filter(p=>p!==null))',
  'fn length':
    'const curry=f=>function c(...a){ return a.length>=f.length?f(...a):(...b)=>c(...a,...b) }; const add=async(a,b)=>tools.add({a,b}); return await curry(add)(1)(2)',
  'tagged tool promise':
    "const ps=[1,2].map(id=>{ const p=tools.get({id}); p.label='job'+id; return p }); return Promise.all(ps)",
  'pending falsy': "const pending=tools.add({a:0,b:0}); return pending ? await pending : 'skipped'",
  'queue shift promises':
    'const q=[1,2,3].map(id=>tools.add({a:id,b:-2})); const o=[]; let p; while((p=q.shift())){ o.push(await p) } return o',
  'comparisons not generics': 'const lo=1,hi=5,x=3,f=(a,b)=>[a,b]; return f(x<lo, hi>(x+1))',
  'no semicolons':
    'const p=tools.get({id:1})\nlet a=[3,1,2]\nlet b=a\nb.sort((x,y)=>x-y)\ntypeof a\nawait p\n!a\nreturn a',
  'timer infinite timeout':
    "const withT=(p,ms)=>new Promise((res,rej)=>{ setTimeout(()=>rej(Error('t')),ms); p.then(res,rej) }); return (await withT(tools.get({id:1}),30000)).v",
  'currency of null':
    "return [{t:null},{t:5}].map(r=>new Intl.NumberFormat('en-US',{style:'currency',currency:'USD'}).format(r.t))",
  'date format of null': "return new Intl.DateTimeFormat('en',{timeZone:'UTC'}).format(null)",
  'locale methods':
    "return [[1234.5,new Date(0)].toLocaleString('de'),new Float64Array([1234.5]).toLocaleString('de'),'I'.toLocaleLowerCase('tr'),'a'.localeCompare('B'),'a'.localeCompare(undefined),'a\\0b'.localeCompare('a\\0c')]",
  'spread a string': "return ({...'abc'})",
  'regexp last match': "return /(\\d+)/.test('a12')?RegExp.$1:'none'",
  'labelled continue':
    'const fs=[]; o: for(let i=0;i<3;i++){ for(let j=0;j<2;j++){ fs.push(()=>[i,j]); continue o } } return fs.map(f=>f())',
  'for let continue writes':
    "const rows=[{id:1,big:true},{id:2},{id:3}], jobs=[];\nfor (let i=0;i<rows.length;i++){\n  if (rows[i].big){ jobs.push(()=>tools.write({id:rows[i].id,mode:'bulk'})); continue }\n  jobs.push(()=>tools.write({id:rows[i].id}));\n}\nfor (const job of jobs) await job();\nreturn (await tools.all({})).map(w=>w.id)",
  'for let batch continue':
    'const ids=[1,2,3,4], out=[]; let batch=[];\nfor (let i=0;i<ids.length;i++){\n  batch.push(tools.get({id:ids[i]}).then(r=>{ out[i]=r.v }));\n  if (batch.length<2) continue;\n  await Promise.all(batch); batch=[];\n}\nreturn out',
  'throw out of block':
    'const fs=[]; for(let i=0;i<3;i++){ try{ const k=i; fs.push(()=>k); throw 1 }catch{} } return fs.map(f=>f())',
  'throw out of block writes':
    'const undo=[];\nfor (const id of [1,2,3]) {\n  try { const row=await tools.get({id}); undo.push(()=>tools.write({rollback:row.id})); if(id===1) await tools.fail({}) } catch {}\n}\nfor (const u of undo) await u();\nreturn (await tools.all({})).map(w=>w.rollback)',
  'plimit classic':
    'function pLimit(n){ let active=0; const queue=[];\n const next=()=>{ if(active>=n||!queue.length) return; active++; const {fn,resolve,reject}=queue.shift(); fn().then(resolve,reject).finally(()=>{active--;next()}) };\n return fn=>new Promise((resolve,reject)=>{queue.push({fn,resolve,reject});next()}) }\nconst limit=pLimit(2); return await limit(()=>tools.write({id:1}))',
  'iterator helpers': 'return [1,2,3].values().filter(x=>x>1).take(1).toArray()',
  'bigint as unsigned':
    "return [BigInt.asUintN(64,-1n)+'',BigInt.asUintN(32,3000000000n)+'',BigInt.asUintN(64,14695981039346656037n)+'']",
  'pool new promise':
    'const pool=(items,n,fn)=>new Promise((resolve,reject)=>{ const results=[]; let i=0,active=0; const next=()=>{ if(i>=items.length&&active===0) return resolve(results); while(active<n&&i<items.length){ const k=i++; active++; fn(items[k]).then(r=>{results[k]=r;active--;next()}).catch(reject) } }; next() });\nreturn (await pool([1,2,3],2,id=>tools.write({id}))).length',
  'cache or void':
    'const sent={}; const send=id=>sent[id]=tools.writeVoid({id}); const once=id=>sent[id]||send(id);\nawait Promise.all([once(1),once(1)]); return (await tools.all({})).length',
  'a failed TypeScript reading': 'const f=(a,b)=>[a,b], x=3; return f(x<Math.PI, x>(1))',
  'a context parameter that is optional':
    'function f(ctx){ return ctx ?? "none" } function g(args){ return args?.n ?? 0 } await 0; return [f(), g()]',
  'an unused function beside a used one':
    'function undo(){ tools.write({undo:1}) } function go(){ return tools.write({go:1}) } const r = go()',
  'an unused function beside a pure one':
    'function undo(){ tools.write({undo:1}) } function go(){ return 1 } const r = go()',
  'an unused main': 'async function main(){ await tools.write({main:1}) } const r = await tools.get({id:1});',
  'a variable named like a namespace': 'const tools={ get(){ return 0 } }; await 0; return tools.get() ? 1 : 2',
  'a variable named module': 'const module={}; module.exports=()=>tools.write({}); const done=await 1;',
  'a promise that is tagged later':
    'const ps=[1,2].map(id=>tools.get({id})); const seen=ps.map(p=>p.name); ps.forEach(p=>{p.name="x"}); await Promise.all(ps); return [seen.map(String), ps[0].name]',
  'an optional cancel': 'const f=async()=>tools.get({id:1}); const p=f(); p.cancel?.(); return await p',
  'a promise that is printed, then awaited': 'const p=(async()=>1)(); const s=[p].map(String); return [s, await p]',
  'a flag that is a promise':
    'let sent=null; const once=()=>{ if(!sent) sent=tools.writeVoid({id:1}) }; once(); once(); await 0; return 1',
  'a promise handed on': 'const first=tools.writeVoid({id:1}); await (first || tools.writeVoid({id:2})); return 1',
  'what an async function is':
    'async function f(a,b){} const g=async(a)=>{}; const o={h:async()=>{}}; const all=[f,g,o.h]; await 0; return all.map(x=>[x.length,x.name,x.constructor.name])',
  'an error in a default parameter': 'async function f({a}){ return a } const p=f(); return p.catch(e=>e.name)',
  'handlers keep their identity':
    'const hs=new Set(); async function h(){} hs.add(h); hs.delete(h); await 0; return hs.size',
  'forEach behind a gate':
    'const {promise,resolve}=Promise.withResolvers(), out=[]; [1,2].forEach(async id=>{ await promise; out.push(id) }); resolve(); await tools.get({id:1}); return out',
  'forEach before a pause':
    'const log=[], sleep=ms=>new Promise(r=>setTimeout(r,ms)); [1,2].forEach(async x=>{ await null; log.push(x) }); log.push("sync"); await sleep(5); return log',
  'forEach of nothing': 'const o={}; o.a?.items.forEach(async x=>{ await tools.write({x}) }); return await 1',
  'a filter of its own': 'const q={ filter(f){ return f(1) } }; return await q.filter(async x=>x+1)',
  'a guard that would change the result':
    'const state={late:false}; setTimeout(()=>{state.late=true},30000); await tools.get({id:1}); return state',
  'a guard that is released': 'const t=setTimeout(()=>tools.write({}),30000).unref(); return t.hasRef()',
  'a queue that watches the clock':
    'const due=Date.now()+20; const poll=()=>Date.now()>=due?tools.write({id:1}):setTimeout(poll,3); poll(); return 1',
  'a delay that is too long for Node':
    'await new Promise(r=>setTimeout(r,-5)); await new Promise(r=>setImmediate(r)); return 1',
  'a generator that is left early':
    'const l=[]; async function* g(){ try{ yield 1 }finally{ l.push(await tools.add({a:1,b:1})) } } try{ for await(const x of g()) throw 1 }catch{} await (async()=>{ for await(const x of g()) return })(); return l',
  'powers and logarithms':
    'return [10 ** -5, (1 + .05) ** (2 * 5) ** 1, Math.pow(1.05, 10), 2n ** 64n, (-2) ** 3, 2 ** -1, Math.hypot(.1, .7), ...[1, 3, 7, 11].map(n => [Math.log10(n / 17), Math.exp(n / 17), Math.tanh(n / 201)])]',
  'a subclass of Promise': 'class T extends Promise {} const t=new T(r=>r(2)); return [t.nope===undefined, await t]',
  'an abort signal':
    'const c=new AbortController(), s=AbortSignal.any([c.signal]); setTimeout(()=>c.abort(),1); await new Promise(r=>s.addEventListener("abort",r)); return [s.aborted, s.reason.name]',
  'the stack of a caught error':
    'const seen=[]; for (const f of [()=>tools.fail({}), ()=>tools.fail({}), ()=>null.x]) try{ await f() }catch(e){ seen.push(e.stack.split("\\n")[0], Object.keys(e)) } return seen',
  'an iterator is closed only when it is left early':
    'const l=[], it={ [Symbol.asyncIterator](){ let i=0; return { next:async()=>({done:i>1,value:i++}), return:async()=>({done:l.push("closed")}) } } }; for await(const x of it) l.push(x); for await(const x of it) break; return l',
  'the error of Promise.any': 'return Promise.any([tools.fail({})]).catch(e=>[e.message,e.errors.length])',
  'a loop in the background':
    'const sleep=ms=>new Promise(r=>setTimeout(r,ms)); (async()=>{ for(const id of [1,2]){ await sleep(5); await tools.write({id}) } })(); return 1',
  'a constant in a loop':
    'const f=[]; for(const x of [1,2]){ try{ const y=x; f.push(()=>y); y=0 }catch(e){ f.push(()=>e.name) } } return f.map(g=>g()).filter(v=>v==="TypeError")',
  'take after other helpers':
    'let closed=0; function* n(){ try{ for(let i=0;;i++) yield i }finally{ closed++ } } return [n().map(x=>x*2).drop(1).take(2).toArray(), closed]',
  'match groups': '"a-b".replace(/(\\w)-(\\w)/, "$2"); return [RegExp.$1, RegExp.$2, RegExp.$3, RegExp.lastMatch]',
  'messages of caught errors':
    'return [()=>null.x, ()=>nope, ()=>JSON.parse("{a"), ()=>new Date(NaN).toISOString(), ()=>{ const f=()=>f()+1; f() }].map(f=>{ try{ f() }catch(e){ return e.name+e.message } })',
  'a custom error':
    'class E extends Error { constructor(){ super("m"); Error.captureStackTrace(this,E) } } return new E().message',
  'comparators that never say equal':
    'return [[3,1,2].sort((a,b)=>a>b), Array.from({length:200},(_, i)=>[i%3,i]).sort((a,b)=>a[0]<b[0]?1:-1).join(), [2,,undefined,1].sort((a,b)=>a-b).map(String).join()]',
  'Intl given null':
    'return [new Intl.PluralRules("en").select(null), new Intl.NumberFormat("en").format(undefined), new Intl.RelativeTimeFormat("en").format(null,"day"), new Intl.ListFormat("en").format(new Map([["a",1]]).keys())]',
  'workers that a flag stops':
    'let stop=false; [1,2].forEach(async id=>{ while(!stop) await tools.get({id}) }); await tools.add({a:1,b:1}); stop=true; return 1',
  'a consumer that is fed after its start':
    'const q={items:[],closed:false}; [0].map(async()=>{ while(!q.closed||q.items.length) await (q.items.length?tools.write({id:q.items.shift()}):tools.all({})) }); q.items.push(1,2); q.closed=true; return 1',
  'an interval that clearTimeout stops':
    'let n=0; const t=setInterval(()=>{ tools.write({n}); if(++n===3) clearTimeout(t) },5); return 1',
  'a method that a promise may have':
    'const f=async()=>{ await tools.write({}) }; const a=f(), b=f(); if(a.cancel) a.cancel(); b.abort && b.abort(); await tools.get({id:1}); return 1',
  'a test for a promise by resolve': 'const p=tools.get({id:1}); return [Promise.resolve(p)===p, (await p).v]',
  'a test for a promise by in': 'const x=tools.get({id:1}); return "then" in x',
  'the source of a JSON number':
    'return JSON.parse(\'{"id":12345678901234567890, "a\\\\":" : ["x\\\\":", -1.50e+1, null, {"drop":true}], "__proto__":1}\', (key, value, {source})=>key==="drop"?undefined:source??value)',
  'workers that a signal stops':
    'const c=new AbortController(); [1,2].forEach(async id=>{ while(!c.signal.aborted) await tools.get({id}) }); await tools.add({a:1,b:1}); c.abort(); return 1',
  'pinned rows first, and empty ones last':
    'const rows=Array.from({length:200},(_, i)=>({i,pin:i%7===3,v:i%4===1?null:i*7%13+1})); return [(a,b)=>a.pin?-1:b.pin?1:a.v-b.v, (a,b)=>!a.v?1:!b.v?-1:b.v-a.v].map(f=>rows.toSorted(f).map(r=>r.i).join())',
  'a comparator that refuses duplicates':
    'return Array.from({length:70},(_, i)=>i*3%71).sort((a,b)=>{ if(a===b) throw Error("twice"); return a-b })',
  'an error in a catch callback':
    'return Promise.all([async()=>null.x, async()=>{ throw new Error("why") }].map(f=>f().catch(e=>e.stack.split("\\n")[0])))',
  'a property that tells a value from a promise':
    "const items=[{id:9,name:'cached'},tools.get({id:1})]; const ready=items.filter(x=>x.name).length; await Promise.all(items); return ready",
  'a cache of values and promises':
    "const cache={1:{v:10}}; const get=id=>cache[id]??=tools.get({id}); const r=[get(1),get(2)].map(x=>x.v!==undefined?'hit':'miss'); await get(2); return r",
  'a fallback for a property of a promise':
    "const tasks=[{name:'a',p:tools.get({id:1})},tools.get({id:2})]; return Promise.all(tasks.map(async t=>[t.name??'anon',(await (t.p??t)).v]))",
  'a wrapper that looks for an error':
    "const log=[]; const wrap=f=>(...a)=>{ const r=f(...a); if(r&&r.error) log.push('err'); return r }; const g=wrap(tools.echo); await g({error:1}); return log",
  'two calls joined by &&': 'await tools.get({id:1}); tools.writeVoid({id:1}) && tools.writeVoid({id:2}); return 1',
  'two promises joined by && and awaited':
    'const up=async()=>{ await tools.write({u:1}) }; await (up()&&tools.get({id:1})); return 1',
  'a fallback inside await': 'const g=async()=>0; return await (g()||5)',
  'a Map of calls that were made, without await':
    'const seen=new Map(); for(const id of [1,1,2]) seen.set(id,seen.get(id)||tools.writeVoid({id})); return seen.size',
  '||= without await':
    'const sent={}; for(const id of [1,1,2]) sent[id]||=tools.writeVoid({id}); return Object.keys(sent)',
  '??= without await':
    'const sent={}; for(const id of [1,1,2]) sent[id]??=tools.writeVoid({id}); return Object.keys(sent)',
  'a test before each call, without await':
    'const sent={}; for(const id of [1,1,2]) if(!sent[id]) sent[id]=tools.writeVoid({id}); return 1',
  'every, without await':
    '[1,2].every(id=>tools.writeVoid({id})); [3,4].every(async id=>{ tools.write({id}) }); return 1',
  'the keys of a promise': 'const keys=[]; for(const k in tools.get({id:1}).then(x=>x)) keys.push(k); return keys',
  'the then of a call': 'const {then}=tools.get({id:1}); return typeof then',
  'an async function under a computed key':
    'const s=Symbol("s"), o={ ["k"+1]:async()=>{}, [2**3]:async function(){}, [s]:async()=>{} }; return [o.k1.name, o[8].name, o[s].name]',
  'the stack of a new error':
    'class MyError extends Error {} return [new Error("x"), new MyError("y"), new TypeError("z")].map(({stack})=>stack.split("\\n")[0])',
  'the reasons of allSettled': 'return (await Promise.allSettled([(async()=>null.x)(), 1])).map(r=>r.reason?.message)',
  'digits in another radix':
    'return [.123456789, -1/3, 2**70+2**20, 255, NaN, -Infinity].map(n=>[n.toString(), n.toString(36), n.toString(3)])',
  'a WeakRef to a new object': 'return new WeakRef({a:1}).deref()',
  'forEach beside a later call':
    "[1,2].forEach(async id=>{ await tools.get({id}); await tools.write({id}) }); await tools.write({id:'first'}); return 1",
  'forEach that shares a list with the script':
    "const out=[]; [1,2].forEach(async id=>{ out.push((await tools.get({id})).v) }); out.push('queued'); await tools.all({}); return out",
  'forEach that tells listeners':
    'async function emit(id){ [1].forEach(async()=>{ await tools.get({id}); await tools.write({id}) }) } await emit(1); await tools.write({id:2}); return 1',
  'forEach that races a gate':
    "let go; const gate=new Promise(r=>go=r); [1].forEach(async id=>{ const r=await Promise.race([gate,new Promise(r=>setTimeout(r,300,'timeout'))]); await tools.write({r}) }); go('open'); return 1",
};
