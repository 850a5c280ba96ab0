// What runs in QuickJS before its snapshot is taken: corrections to the engine, then the guest that all engines share.
import './fixes/built-ins.ts';
import './fixes/dates.ts';
import '../guest/prelude.ts';
import './fixes/helpers.ts';
