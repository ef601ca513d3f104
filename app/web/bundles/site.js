function ko(t,{selector:e},n){let o=null,r=({points:s})=>n.send("point",o??s[0].customdata);function a(s){let l=s.target.closest?.(e);o=l&&ba(l,s),l?.removeListener("plotly_click",r),l?.on("plotly_cli\
ck",r)}return document.addEventListener("pointerdown",a,!0),{close:()=>document.removeEventListener("pointerdown",a,!0)}}function ba(t,{clientX:e,clientY:n}){let o=t.data.at(-1);if(o.meta!=="large")return null;
let r=[...t.querySelectorAll(".scatterlayer .trace:last-child .point")].findLastIndex(a=>{let{left:s,right:l,top:c,bottom:d}=a.getBoundingClientRect();return s<=e&&e<=l&&c<=n&&n<=d});return o.customdata[r]}var xa=new Set(["svg","g","circle","line","path","polyline","rect","text","tspan","title"]),$o=t=>t!=null;function i(t,e={},...n){let[o,...r]=t.split("."),a=xa.has(o)?document.createElementNS("http://\
www.w3.org/2000/svg",o):document.createElement(o||"div");r.length&&a.classList.add(...r);for(let[s,l]of Object.entries(e))$o(l)&&(s.startsWith("on")?a.addEventListener(s.slice(2),l):s.startsWith("--")?
a.style.setProperty(s,l):a.setAttribute(s,l));return $(a,n)}function $(t,...e){return t.replaceChildren(...e.flat(1/0).filter(n=>$o(n)&&n!==!1)),t}function T(t,e,n={}){return i("button.action",{type:"\
button",onclick:e,...n},t)}function H(t,e,n,o={}){let r=t.map(([s,l])=>i("option",{selected:s===e?"":null},l));return i("select",{onchange:s=>n(t[s.target.selectedIndex][0]),...o},r)}function Me(t){return t.
getContext("2d")}function I(t,e){t.textContent!==e&&(t.textContent=e)}function wt(t,e=2){let n=Math.abs(t).toFixed(e);return(t<0&&Number(n)!==0?"\u2212":"+")+n}function U(t,e=2){return wt(t,e).replace(
"+","")}function _(t){return`${Math.round(100*t)}%`}function V(t,e){return`${t} ${e}${t===1?"":"s"}`}function B(t,e,n){return Math.min(Math.max(t,e),n)}function Y(t,e,n=e,o=34){let r=t.getBoundingClientRect(),
{bottom:a}=e.getBoundingClientRect(),s=Math.max(n.getBoundingClientRect().top,a-r.height+2*o);s>=r.top+o/4&&a<=r.bottom-o/2||(t.scrollTop+=(s+a-r.top-r.bottom)/2)}function J(t,...e){let n=typeof t=="n\
umber"?`${t}px`:t;return i(t?".component-box.fitted":".component-box",{"--height":n},e)}function Oe(t,...e){let n=i(".dropped",{popover:"auto"},e),o=T(`${t} \u25BE`,()=>{let{bottom:r,right:a}=o.getBoundingClientRect();
n.style.top=`${r+scrollY+4}px`,n.style.left=`max(8px, ${a}px - var(--width))`});return o.popoverTargetElement=n,i("span.dropdown",{},o,n)}var va={who:null,by:null,how:null,called:null,part:null,skip:null},K=t=>t.toLocaleString("en"),ye=(t,e)=>`${K(t)} ${e}${t===1?"":"s"}`,Z=({label:t,colour:e})=>i("span.person",{"--colour":e},t);function Le(t,e){
let n=t.asked??e.address(),o=/^\d+$/.test(n.part??"")?Number(n.part):null;return{who:n.who??null,by:n.by??null,how:Object.hasOwn(t.ways,n.how??"")?n.how:null,called:n.called??null,part:o,skip:Number(n.
skip)||0,select:r=>e.send("go",{...va,...r}),change:r=>e.send("go",r),open:r=>e.send("whole",r),height:t.height}}function zo([t,e,n,o,r,a],s,{ways:l,namesOnly:c}){let{who:d,by:m,called:h}=s;return e===
d&&l[s.how].includes(t)&&(!m||n===m)&&(!h||r===h)&&(s.part===null||a===s.part)&&(!c||o==="name"||o==="")}function Ne(t,e,n,o){n.height&&(o.classList.add("in-a-step"),o.style.setProperty("--height",n.height)),
$(t,o);let{who:r,by:a,how:s,called:l,part:c,skip:d}=n,m=JSON.stringify([r,a,s,l,c,d]),h=e.previous;return[...t.querySelectorAll("[data-key]")].find(p=>p.dataset.key===h?.focused)?.focus({preventScroll:!0}),
h&&h.asked!==m&&t.querySelector(".opened")?.scrollIntoView({block:"nearest"}),{close:()=>({asked:m,focused:t.getRootNode().activeElement?.dataset.key})}}function So(t,{entries:e},n){function o({title:a,note:s,words:l=[],people:c=[],to:d}){let m=l.map((p,w)=>w===1?i("mark",{},p):p),h=i("span.top",{},a&&i("b",{},a),c.map(Z),i("span.quiet",{},s));return i(
"li",{},i("button.entry",{type:"button",onclick:()=>n.send("go",d)},h,i("span",{},m)))}let r=[...Map.groupBy(e,a=>a.heading)].map(([a,s])=>[a&&i("h3",{},a),i(a?"ol.contents.short":"ol.contents",{},s.map(
o))]);$(t,i(".whole",{},r))}var ya={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function Ze([t,e]){return Array.from({length:t*e},(n,o)=>`${Math.floor(o/e)}.${o%e}`)}function bt(t,e){let[n,o]=t,r=Ze(t),a=r.
map((h,u)=>i("button.cell",{type:"button","data-head":h,onclick:p=>e(h,p),onkeydown:p=>s(u,p)}));function s(h,u){let p=ya[u.key];if(!p)return;u.preventDefault(),u.stopPropagation();let w=B(Math.floor(
h/o)+p[0],0,n-1),x=B(h%o+p[1],0,o-1);a[w*o+x].focus()}let l=h=>[...Array(h).keys()],c=h=>[i("span.edge",{},h),a.slice(h*o,(h+1)*o)],d=i(".head-map",{role:"group","aria-label":"The heads, layer by laye\
r","--heads":o},i("span.across",{},"Head"),i("span.down",{},"Layer"),i(".cells",{},i("span"),l(o).map(h=>i("span.edge",{},h)),l(n).map(c)));function m(h,u){a.forEach((p,w)=>{let x=r[w],{text:g,strength:f,
said:b}=h(x,w);I(p,g),p.title=`Head ${x}${b&&`: ${b}`}`,p.ariaLabel=p.title,p.ariaPressed=String(u.includes(x)),p.tabIndex=x===(u[0]??r[0])?0:-1,p.style.setProperty("--strength",`${Math.round(100*Math.
min(Math.abs(f),1))}%`),p.classList.toggle("below",f<0),p.classList.toggle("strong",f>.6)})}return{node:d,show:m}}function xt(t,e,n,o){let r=i("span.fill",{style:`transform: scaleX(${Math.min(e,1)})`});
return i(".measure",{"--colour":o},i("span",{},t),i("span.track",{},r),i("span.number",{},n))}function Qe({opening:t,givers:e,ending:n,names:o,colours:r},a=0){let s=c=>o.includes(c)?i("span.named",{"--colour":r[o.indexOf(c)]},c):c,l=i("strong",{},s(e[a]));return i("span.sentence",{},t.split(/(\p{L}+)/u).
map(s),l,`${n}\xA0\u2026`)}function et(t){return t<.001?"<0.1%":`${(100*t).toFixed(t<.0995?1:0)}%`}var vt={patched:{button:"Patch",done:"patched",about:"A patched head gives what it gave on the swapped sentence."},off:{button:"Switch off",done:"switched off",about:"A head that is switched off gives\
 its mean over sentences about other people."}},ka=.05,gn=([t,e])=>Math.log(t/e);function Ao(t,e,n){let o=Ze(e.grid),r=e.height?e:{...e,...n.address()},a=Object.hasOwn(vt,r.change)?r.change:e.change,s=Object.
hasOwn(e.changed,r.heads)?r.heads:e.heads,l=[...Object.values(e.changed),...Object.values(e.random)].flatMap(Object.values),c=Math.max(...e.untouched,...e.swapped,...l.flat()),d=bt(e.grid,(E,L)=>{let S=e.
canAsk&&(L.shiftKey||L.ctrlKey||L.metaKey)?s.split(" "):[];w(o.filter(N=>S.includes(N)!==(N===E)).join(" ")||E)}),m=Object.entries(vt).map(([E,{button:L}])=>({isOn:()=>a===E,node:T(L,()=>{a=E,x()})})),
h=e.groups.map(({label:E,heads:L})=>({isOn:()=>s===L,node:T(E,()=>w(L))})),[u,p]=[i(".results",{role:"status"}),i("p.quiet")];function w(E){E in e.changed?(s=E,x()):e.canAsk&&n.send("heads",{heads:E,change:a})}
function x(){e.height||n.record({heads:s,change:a}),f()}function g(E,L,P=!1){let S=(ee,D)=>{let W=L[D];return xt(ee,W/c,et(W),e.colours[D])},N=i("span.lead",{},`${e.names[0]}'s lead `,i("strong",{},U(
gn(L),1))),j=i("header",{},i("h4",{},E),N);return i(P?"section.result.chosen":"section.result",{},j,e.names.map(S))}function f(){let E=s?s.split(" "):[],{done:L}=vt[a],[P,S]=E.length>1?["Heads",`${E.length}\
 heads`]:["Head","One head"],N=e.random[E.length];$(u,g("The next word, with no change",e.untouched),s&&g(`${P} ${E.join(", ")} ${L}`,e.changed[s][a],!0),N&&g(`${S} at random ${L}, on average`,N[a]),a===
"patched"&&g(["Swapped: ",Qe(e,1)],e.swapped));let j=D=>gn(e.untouched)-gn(e.changed[D][a]),ee=Math.max(...o.filter(D=>D in e.changed).map(D=>Math.abs(j(D))),.5);d.show(D=>D in e.changed?b(j(D),ee):{text:"",
strength:0,said:""},E);for(let{node:D,isOn:W}of[...m,...h])D.ariaPressed=String(W());$(p,vt[a].about)}function b(E,L){let P=`${e.names[0]}'s lead ${E<0?"rises":"falls"} by ${Math.abs(E).toFixed(2)}`;return{
text:Math.abs(E)<ka?"":U(E,1),strength:E/L,said:P}}let[y,v]=e.names,k=o.every(E=>E in e.changed)?`A number is how far ${y}'s lead falls when that head alone is changed.`:"A head is blank until it is t\
ried.",A=`The lead is in logits: at 0 the two names tie, and at 1 ${y} is 2.7 times as likely as ${v}.`,z=e.canAsk?"Click a head, and shift-click to add more.":"Click a head.",C=E=>i("span.chips",{},E.
map(({node:L})=>L)),O=i(".detail",{},i("p.asked",{},Qe(e)),u,i("p.quiet",{},A)),M=i("div",{},i(".bar",{},C(m),C(h)),p),R=i(".detail",{},M,d.node,i("p.quiet",{},`${k} ${z}`));return $(t,J(e.height,i(".\
effects",{},O,!!s&&R))),f(),{}}var bn=7,wn=110;function xn(t,e,n,o){let r=Math.max(1,...n.map(Math.abs));return e.map((a,s)=>{let l=Math.abs(n[s])/r,c=n[s]<0,d=c?"#8a8f98":o,m=1+3.5*l,h=3+m/2,u=i("path.arc",{d:$a(t,{x:a.x,y:a.y-bn}),
fill:"none",stroke:d,"stroke-width":m.toFixed(2),"stroke-linecap":"round","stroke-dasharray":c?`2 ${2+2*m}`:null}),p=i("path",{d:`M${a.x} ${a.y}l${-h} ${-bn-1}h${2*h}z`,fill:d});return i("g",{opacity:.45+
.35*l},u,p)})}function $a(t,e){let n=t.x-e.x,o=t.y-e.y>3*bn,r=o?22:B(Math.abs(n)/8,10,20),a=n<0&&e.x>wn?-1:1,s=o?a*Math.max(Math.abs(n),wn):n,l=Math.abs(n)>wn?t.x-n/6:e.x+s;return`M${t.x} ${t.y}C${l} ${e.
y-r} ${e.x} ${e.y-r} ${e.x} ${e.y}`}function Eo(t,e){let n=i("svg.arcs",{"aria-hidden":!0}),o=null;function r(){if(!o?.sources.length)return $(n);let s=n.getBoundingClientRect(),l=h=>{let u=h.getBoundingClientRect();
return{x:u.left+u.width/2-s.left,y:u.top-s.top}},c=l([...e[o.index].words.querySelectorAll(".token")].at(-1)),d=o.sources.map(([h])=>l(t[h])),m=o.sources.map(([,h])=>h);$(n,xn(c,d,m,o.colour))}function a(s,l=[],c=""){
for(let[d]of o?.sources??[])t[d].classList.remove("source");o=s===null?null:{index:s,sources:l,colour:c},r();for(let[d]of l)t[d].classList.add("source")}return{node:n,show:a,redraw:r}}var Co=t=>t?JSON.parse(t.dataset.chain):[];function he(t,e){return t.dataset.chain=JSON.stringify(e),t}function ae(t){let e="";function n(o){let r=Co(o?.closest("[data-chain]"));if(r.join()!==e){e=r.join(),
t.classList.toggle("lighting",r.length>0);for(let a of t.querySelectorAll("[data-chain]")){let s=Co(a).some(l=>r.includes(l));a.classList.toggle("in-chain",s)}}}return t.addEventListener("pointerover",
o=>o.pointerType==="touch"||n(o.target)),t.addEventListener("pointerleave",()=>n(null)),t.addEventListener("keydown",()=>n(null)),t.addEventListener("focusin",({target:o})=>o.matches("button[data-chai\
n]:focus-visible")&&n(o)),t}var vn=6;function yn(t,e,n){let o=[];for(let{centre:r,width:a}of t){let s={wishes:[r-a/2],offsets:[0],width:a},l=()=>{let c=s.wishes.reduce((d,m)=>d+m)/s.wishes.length;s.left=B(c,e,Math.max(n-s.width,
e))};for(l();o.length&&o.at(-1).left+o.at(-1).width+vn>s.left;)s=za(o.pop(),s),l();o.push(s)}return o.flatMap(({left:r,offsets:a})=>a.map(s=>r+s))}function za(t,e){let n=t.width+vn;return{wishes:[...t.
wishes,...e.wishes.map(o=>o-n)],offsets:[...t.offsets,...e.offsets.map(o=>o+n)],width:n+e.width}}function To(t){let n=t.filter(({tag:o})=>o.offsetWidth).map(({words:o,tag:r})=>{let a=r.offsetParent.getBoundingClientRect(),
s=[...o.getClientRects()].at(-1),l=[...o.querySelectorAll(".token")].at(-1),c=Math.round([...l.getClientRects()].at(-1).top),d=s.left+s.width/2-a.left;return{tag:r,row:c,centre:d,top:s.bottom-a.top,width:r.
offsetWidth,room:a.width}});for(let o of Map.groupBy(n,r=>r.row).values()){o.sort((s,l)=>s.centre-l.centre);let r=yn(o,-2*vn,o[0].room),a=Math.max(...o.map(s=>s.top));o.forEach(({tag:s},l)=>{s.style.translate=
`${r[l]}px ${a}px`})}}function Q(t,e,n=!1){let{colour:o,label:r}=t.people[e];return he(i("span.person",{"--colour":o},n?r:e),[e])}function q(t,e){return e.map(n=>t.people[n].label).join(" + ")}function F(t){if(t===null)return null;
let e={role:"img","aria-label":t?"right":"wrong"};return t?i("span.right",e,"\u2713"):i("span.wrong",e,"\u2717")}function ue(t,e,n){let o=n.map(s=>t.people[s].colour),r=100/o.length,a=o.map((s,l)=>`${s}\
 ${l*r}% ${(l+1)*r}%`);e.style.setProperty("--colour",o[0]),e.style.setProperty("--underline",`linear-gradient(to right, ${a})`),he(e,n)}function Ie(t,e){return t.mentions.find(({end:o})=>o-1===e)?.mention??
t.turns.flatMap(o=>o.tokens)[e]}function X(t,e,n=o=>{}){let o=[],r=t.mentions.map((w,x)=>Sa(w,()=>e(x))),a=Map.groupBy(t.mentions.keys(),w=>t.mentions[w].end-1);function s(w){let x=[];return w.tokens.
forEach((g,f)=>{let b=o.length,y=i("span.token",{onclick:()=>y.closest(".mention")||n(b)},g);o.push(y),x.push({start:b,gap:f?w.gaps[f]:"",node:y});let v=(k,A)=>t.mentions[A].start-t.mentions[k].start;
for(let k of a.get(b)?.sort(v)??[])Aa(x,t.mentions[k].start,r[k])}),i("p.line",{},x.map(({gap:g,node:f})=>[g,f]))}let l=t.turns.map((w,x)=>{let g=t.numbered?`${x+1}`:w.speakers.map(f=>Q(t,f,!0));return i(
w.goesOn?".turn.same-voice":".turn",{},i(".speakers",{},g),s(w))}),c=i(".turns",{},l),d=Eo(o,r),m={tabindex:0,role:"group","aria-label":"The scene"},h=i(t.numbered?".script.numbered":".script",m,i(".s\
heet",{},d.node,c));function u(){To(r),d.redraw()}new ResizeObserver(u).observe(c),new MutationObserver(u).observe(c,{childList:!0,subtree:!0}),document.fonts.ready.then(u);function p(w,x=[]){let g=Math.
min(...x.map(([v])=>v)),{words:f,tag:b}=r[w],y=b.getBoundingClientRect().bottom>f.getBoundingClientRect().bottom;Y(h,y?b:f,o[g]??f)}return{pane:h,turns:l,tokens:o,mentions:r,showArcs:d.show,showMention:p}}
function Sa({id:t},e){let n=i("span.words"),o=i("span.tag"),r=l=>c=>c.target.closest(".mention")===s&&l(c),a=r(l=>{l.key!=="Enter"&&l.key!==" "||(l.preventDefault(),e(l))}),s=i("span.mention",{role:"b\
utton",tabindex:0,"data-id":t,onclick:r(e),onkeydown:a},n,o);return{button:s,words:n,tag:o}}function Aa(t,e,{button:n,words:o}){let r=t.splice(t.findLastIndex(l=>l.start<e)+1),[a,...s]=r;o.append(a.node,
...s.flatMap(({gap:l,node:c})=>[l,c])),n.classList.toggle("outer",o.querySelector(".mention")!==null),t.push({start:a.start,gap:a.gap,node:n})}function Oo({quotations:t=[]},e){return t.find(({start:n,end:o})=>n<=e&&e<o)}function yt(t,{speakers:e,quotations:n=[],voices:o={}}){let r=t.turns.flatMap((a,s)=>{let c=(e?.[s]??a.speakers).map(d=>Object.
hasOwn(o,d)?o[d]:d);return a.tokens.map(()=>c)});for(let{start:a,end:s,speaker:l}of n)r.fill([l],a,s);return r}function kn(t,{quotations:e=[]}){let n=t.turns.flatMap((r,a)=>r.tokens.map(()=>a)),o=t.turns.
map(()=>new Map);for(let r of e)for(let a of n.slice(r.start,r.end))o[a].set(r.speaker,r);return o.map(r=>[...r.values()])}function kt(t,e,n){let{quotations:o=[],voices:r={}}=n;for(let{start:l,end:c,speaker:d}of o)
for(let m of e.tokens.slice(l,c))m.classList.add("quoted"),m.style.setProperty("--voice",t.people[d].colour);let a=kn(t,n),s=l=>a[l]?.map(({speaker:c})=>c).join();t.turns.forEach(({speakers:l,goesOn:c},d)=>{
let m=e.turns[d],h=l.filter(p=>Object.hasOwn(r,p)).map(p=>r[p]),u=a[d].map(({speaker:p,addressee:w})=>i(".voice",{},Q(t,p,!0),w&&Mo(`to ${q(t,[w])}`)));u.length?m.firstChild.append(...u):h.length&&m.firstChild.
append(Mo(`is ${q(t,h)}`)),m.classList.toggle("voiced",u.length>0),m.classList.toggle("same-voice",!!c&&s(d)===s(d-1))})}function Mo(t){return i("span.aside",{},t)}function Re({label:t,quotations:e=[]}){
return e.length?` Beside a quotation: who ${t} takes to say it.`:""}function fe(t,e,n){e.mentions.forEach(({button:o,tag:r},a)=>{let{names:s,correct:l}=n.answers[a];ue(t,o,s),o.classList.toggle("mistaken",l===!1),$(r,i("span.answer",{},q(t,s),F(l)))}),kt(t,e,n)}function ge(t,e,n,o){
let{names:r,sources:a}=n.answers[o];e.mentions.forEach(({button:s},l)=>s.setAttribute("aria-pressed",l===o)),e.showArcs(o,a,t.people[r[0]].colour),e.showMention(o,a)}function Pe(t,e,n){let o=a=>{let{sources:s,
correct:l}=e.answers[a],c=Math.max(0,...s.map(([,d])=>d));return l===!1?-1:c};return n.filter(a=>t.mentions[a].type==="third person").sort((a,s)=>o(s)-o(a))[0]??n[0]??0}function se(t,e,n){let{names:o,
correct:r,top:a}=e.answers[n],s=o.map((h,u)=>[u>0&&" and ",i("strong",{},Q(t,h,!0))]),c=a[0].probability!==null&&o.length===1&&i("span.quiet",{},` ${_(a[0].probability)} sure`),d=i("strong",{},`\u201C${t.
mentions[n].mention}\u201D`),m=Ea(t,o,n)?" to mean an unnamed person, shown as ":" to mean ";return i("p.answer-given",{},`${e.label} takes `,d,m,s,F(r),c)}function Ea(t,e,n){let{mention:o,type:r}=t.mentions[n];
return r.endsWith(" person")&&q(t,e)===o.toLowerCase()}function Be(t,e,n){return[Ca,Ma,Ta].map(r=>r(t,e,n)).filter(Boolean).join(" ")}function Ca(t,e,n){let o=Oo(e,t.mentions[n].end-1);if(!o)return"";
let r=o.addressee?` to ${q(t,[o.addressee])}`:"";return`It hears ${q(t,[o.speaker])} saying this${r}.`}function Ta(t,{answers:e,carriedOver:n=[]},o){let{name:r}=e[o].top[0];return n.includes(r)?`It re\
members ${q(t,[r])} from earlier scenes.`:""}function Ma(t,e,n){let{reason:o,sources:r}=e.answers[n];if(o&&e.scoreName==="share of attention")return o;if(o)return`The rule that fired: ${o.replace(/\.$/,
"")}.`;if(!e.hasMemory)return"It has no memory slots to trace an answer through, so there are no arcs.";if(!e.hasSources)return"Its memory keeps no account of single words, so there are no arcs.";let[
a]=r.filter(([,d])=>d>0);if(!r.length)return"No earlier word of this scene adds to this answer, so there are no arcs.";if(!a)return"The dashed arcs go to earlier words that counted against this answer\
.";let[s,l]=a;return`The arcs go to the earlier words behind that answer. \u201C${Ie(t,s)}\u201D counts most, adding ${U(l,1)} to its score.`}function Lo(t,{script:e,models:[n],height:o}){let r=X(e,s),a=i(".caption",{role:"status"});function s(l){$(a,se(e,n,l),i("p.reason",{},Be(e,n,l))),ge(e,r,n,l)}return fe(e,r,n),$(t,ae(J(o,i(".example",
{},r.pane,a)))),e.mentions.length&&s(Pe(e,n,[...e.mentions.keys()])),{seek(l){let c=e.mentions.findIndex(({end:d})=>d>l);c>=0&&s(c)}}}function No(t,e){let{names:n,colours:o,guesses:r}=e;function a(h,u){let p=h.trim()||JSON.stringify(h),w=o[n.indexOf(p)],x=w?i("strong.named",{"--colour":w},p):p;return i("span.guess",{},x," ",i("span.\
quiet",{},et(u)))}function s(h,u,p){let w=i("span.fill",{style:`transform: scaleX(${h})`}),x=i("span.number",{},et(h),i("span.quiet",{},` no. ${u.toLocaleString("en")}`));return i("td",{"--colour":p},
i(".standing",{},i("span.track",{},w),x))}function l(h,u){let p=i("th",{scope:"row"},u?`After layer ${u-1}`:"At the start");if(!h)return i("tr",{},p,i("td.quiet",{colspan:3},"?"));let w=h.words.map((g,f)=>a(
g,h.chances[f])),x=n.map((g,f)=>s(h.names[f],h.ranks[f],o[f]));return i("tr",{},p,i("td",{},i(".words-guessed",{},w)),x)}let d=["","The likeliest next words",...n.map(h=>[h,i("span.quiet",{}," and its\
 rank")])].map(h=>i("th",{scope:"col"},h)),m=i("table",{},i("thead",{},i("tr",{},d)),i("tbody",{},r.map(l)));return $(t,J(e.height,i("p.asked",{},Qe(e)),i(".guesses",{tabindex:0},m))),{}}var Oa=2,La=16e3;function $n(t,e,n){let o=(r,a)=>T(r,()=>a(t,n()),{"aria-label":`Save ${e} as ${r}`});return[o("SVG",Na),o("PNG",Ia)]}function $t(t,e){let n=Object.entries(e).map(([o,r])=>{let a=$n(`${t}\
-${o.replace(/\W+/g,"-")}`,`the ${o}`,r);return i("div",{},i("span.grows",{},`The ${o}`),a)});return Oe("Save a picture",n)}function Io(t){return new XMLSerializer().serializeToString(t)}function Na(t,e){
ce(`${t}.svg`,new Blob([Io(e)],{type:"image/svg+xml"}))}async function Ia(t,e){let n=i("img",{src:`data:image/svg+xml,${encodeURIComponent(Io(e))}`});await n.decode();let o=Math.min(Oa,La/Math.max(n.width,
n.height)),r=i("canvas",{width:Math.round(o*n.width),height:Math.round(o*n.height)});r.getContext("2d")?.drawImage(n,0,0,r.width,r.height),r.toBlob(a=>ce(`${t}.png`,a))}function ce(t,e){let n=URL.createObjectURL(
e);i("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),1e4)}var An=(t,e)=>e.some(n=>t instanceof n),Ro,Po;function Ra(){return Ro||(Ro=[IDBIndex,IDBObjectStore,IDBCursor,IDBDatabase,IDBTransaction])}function Pa(){return Po||(Po=["advance","continue","continueP\
rimaryKey"].map(t=>IDBCursor.prototype[t]))}var En=new WeakMap,zn=new WeakMap,zt=new WeakMap;function Ba(t){let e=new Promise((n,o)=>{let r=()=>{t.removeEventListener("success",a),t.removeEventListener(
"error",s)},a=()=>{n(ke(t.result)),r()},s=()=>{o(t.error),r()};t.addEventListener("success",a),t.addEventListener("error",s)});return zt.set(e,t),e}function qa(t){if(En.has(t))return;let e=new Promise(
(n,o)=>{let r=()=>{t.removeEventListener("complete",a),t.removeEventListener("error",s),t.removeEventListener("abort",s)},a=()=>{n(),r()},s=()=>{o(t.error||new DOMException("AbortError","AbortError")),
r()};t.addEventListener("complete",a),t.addEventListener("error",s),t.addEventListener("abort",s)});En.set(t,e)}var Cn={get(t,e,n){if(t instanceof IDBTransaction){if(e==="done")return En.get(t);if(e===
"store")return n.objectStoreNames[1]?void 0:n.objectStore(n.objectStoreNames[0])}return ke(t[e])},set(t,e,n){return t[e]=n,!0},has(t,e){return t instanceof IDBTransaction&&(e==="done"||e==="store")?!0:
e in t}};function Fo(t){Cn=t(Cn)}function ja(t){return Pa().includes(t)?function(...e){return t.apply(Tn(this),e),ke(this.request)}:function(...e){return ke(t.apply(Tn(this),e))}}function Fa(t){return typeof t==
"function"?ja(t):(t instanceof IDBTransaction&&qa(t),An(t,Ra())?new Proxy(t,Cn):t)}function ke(t){if(t instanceof IDBRequest)return Ba(t);if(zn.has(t))return zn.get(t);let e=Fa(t);return Object.is(e,t)||
(zn.set(t,e),zt.set(e,t)),e}var Tn=t=>zt.get(t);function Do(t,e,{blocked:n,upgrade:o,blocking:r,terminated:a}={}){let s=indexedDB.open(t,e),l=ke(s);return o&&s.addEventListener("upgradeneeded",c=>{o(ke(
s.result),c.oldVersion,c.newVersion,ke(s.transaction),c)}),n&&s.addEventListener("blocked",c=>n(c.oldVersion,c.newVersion,c)),l.then(c=>{a&&c.addEventListener("close",()=>a()),r&&c.addEventListener("v\
ersionchange",d=>r(d.oldVersion,d.newVersion,d))}).catch(()=>{}),l}var Da=["get","getKey","getAll","getAllKeys","count"],_a=["put","add","delete","clear"],Sn={};function Bo(t,e){if(!(t instanceof IDBDatabase&&!(e in t)&&typeof e=="string"))return;if(Sn[e])return Sn[e];
let n=e.replace(/FromIndex$/,""),o=e!==n,r=_a.includes(n);if(!(n in(o?IDBIndex:IDBObjectStore).prototype)||!(r||Da.includes(n)))return;let a=async function(s,...l){let c=this.transaction(s,r?"readwrit\
e":"readonly"),d=c.store;return o&&(d=d.index(l.shift())),(await Promise.all([d[n](...l),r&&c.done]))[0]};return Sn[e]=a}Fo(t=>({...t,get:(e,n,o)=>Bo(e,n)||t.get(e,n,o),has:(e,n)=>!!Bo(e,n)||t.has(e,n)}));
var Wa=["advance","continue","continuePrimaryKey"],qo={},Mn=new WeakMap,_o=new WeakMap,Ha={get(t,e){if(!Wa.includes(e))return t[e];let n=qo[e];return n||(n=qo[e]=function(...o){Mn.set(this,_o.get(this)[e](
...o))}),n}};async function*Ua(...t){let e=this;if(e instanceof IDBCursor||(e=await e.openCursor(...t)),!e)return;e=e;let n=new Proxy(e,Ha);for(_o.set(n,e),zt.set(n,Tn(e));e;)yield n,e=await(Mn.get(n)||
e.continue()),Mn.delete(n)}function jo(t,e){return e===Symbol.asyncIterator&&An(t,[IDBIndex,IDBObjectStore,IDBCursor])||e==="iterate"&&An(t,[IDBIndex,IDBObjectStore])}Fo(t=>({...t,get(e,n,o){return jo(
e,n)?Ua:t.get(e,n,o)},has(e,n){return jo(e,n)||t.has(e,n)}}));var Ln=["notes","texts","kept"],Wo="entityscope written",On=null;function Ka(){let t=()=>{On=null};return On??=Do("entityscope",1,{upgrade:e=>Ln.forEach(n=>e.createObjectStore(n)),blocking:(e,n,{target:o})=>{
o.close(),t()},terminated:t}),On}function tt(t,e){return Ho("readonly",t).catch(()=>e)}async function $e(t){let e=await Ho("readwrite",t),n=new BroadcastChannel(Wo);return n.postMessage(null),n.close(),
e}async function Ho(t,e){let n=(await Ka()).transaction(Ln,t),o=Object.fromEntries(Ln.map(a=>[a,n.objectStore(a)])),[r]=await Promise.all([e(o),n.done]);return r}async function St(t){let[e,n]=await Promise.
all([t.getAllKeys(),t.getAll()]);return e.map((o,r)=>[String(o),n[r]])}function Uo(){return $e(t=>Promise.all(Object.values(t).map(e=>e.clear())))}function Ko(t){let e=new BroadcastChannel(Wo);return e.
addEventListener("message",()=>t()),()=>e.close()}var ze="entityscope ",Go="entityscope cleared",Ga="this browser's storage is full",Va="this browser blocks storage for this page";function nt(t){return Ct(()=>localStorage.getItem(ze+t)).value??null}function Nn(t=""){
return(Ct(()=>Object.keys(localStorage)).value??[]).filter(n=>n.startsWith(ze+t)).map(n=>n.slice(ze.length))}function Vo(t,e){return Ct(()=>localStorage.setItem(ze+t,e)).problem}function At(t){Ct(()=>localStorage.
removeItem(ze+t))}async function Et(){for(let e of Nn())At(e);await Uo().catch(()=>{});let t=new BroadcastChannel(Go);t.postMessage(null),t.close()}function qe(t){let e=new BroadcastChannel(Go);return e.
addEventListener("message",()=>t()),()=>e.close()}function Yo(t){let e=({key:n})=>n?.startsWith(ze)&&t(n.slice(ze.length));return addEventListener("storage",e),()=>removeEventListener("storage",e)}function ot(t){
return t?.name==="QuotaExceededError"?Ga:Va}function Ct(t){try{return{value:t(),problem:null}}catch(e){return{problem:ot(e)}}}function Jo({task:{script:t,choices:e},key:n},{given:o,give:r}){let a=t.mentions.map(({name:g})=>g),s=Object.fromEntries(a.map(g=>[g,o?.[g]]).filter(([,g])=>e.includes(g))),l=X(t,x),c=i("h3"),d=i("spa\
n.quiet"),m=e.map(g=>T(Q(t,g),()=>p(g))),h=()=>[...a.keys()].filter(g=>!s[a[g]]),u=h()[0]??0;function p(g){s[a[u]]=g,r(s,!h().length),x(h().find(f=>f>u)??h()[0]??u)}function w({button:g,tag:f},b){let[
y,v]=[s[a[b]],n?.[a[b]]],k=n?y===v:null;g.style.setProperty("--colour",t.people[y]?.colour??"var(--nobody)"),g.setAttribute("aria-pressed",b===u),$(f,t.people[y]?.label??"?",F(k),k===!1&&` ${t.people[v].
label}`)}function x(g){u=g;let{mention:f,speaker:b}=t.mentions[u];l.mentions.forEach(w),m.forEach((y,v)=>y.setAttribute("aria-pressed",e[v]===s[a[u]])),$(c,`Who is \u201C${f}\u201D?`,i("span.quiet",{},
` said by ${b||"nobody"}`)),$(d,`${a.length-h().length} of ${a.length} linked. Click a mention to change it.`),requestAnimationFrame(()=>Y(l.pane,l.mentions[u].button))}return x(u),[l.pane,i(".linking",
{},i(".bar",{},c,d),i(".chips",{},m))]}var rt=new Map;qe(()=>rt.clear());var Tt=class{constructor(e,n=[]){let o=r=>`homework ${e.version} ${e.lesson} ${r}`;this.header=e,this.storedAs=o(e.tasks),this.names=[e.tasks,...n].map(o)}read(){let e=rt.
get(this.storedAs)?.sheet??this.names.map(n=>Ya(nt(n))).find(Boolean);return{name:typeof e?.name=="string"?e.name:"",browser:typeof e?.browser=="string"?e.browser:Ja(),answers:{...e?.answers},tried:{...e?.
tried},whole:Array.isArray(e?.whole)?e.whole:[]}}get problem(){return rt.get(this.storedAs)?.problem}rename(e){this.#e({...this.read(),name:e})}answer(e,n,o){let r=this.read(),a=r.whole.filter(s=>s!==
e);this.#e({...r,answers:{...r.answers,[e]:n},whole:o?[...a,e]:a})}noteTry(e,n,o){let r=this.read();this.#e({...r,tried:{...r.tried,[e]:{text:n,beatsTheModel:o}}})}asFile(){let{name:e,browser:n,answers:o,
tried:r}=this.read(),a=Object.entries(r).filter(([h,u])=>u?.text===o[h]),s=Object.fromEntries(a.map(([h,u])=>[h,u.beatsTheModel===!0])),l={...this.header,name:e.trim(),browser:n,saved:new Date().toISOString(),
answers:o,tried:s},c=JSON.stringify(l,(h,u)=>typeof u=="string"?u.toWellFormed():u,1),m=[...(e.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??["answers"]).join("-")].slice(0,40).join("");return new File(
[c,`
`],`${this.header.lesson}-${m}.json`,{type:"application/json"})}#e(e){let n=Vo(this.storedAs,JSON.stringify(e));n?rt.set(this.storedAs,{sheet:e,problem:n}):rt.delete(this.storedAs)}};function Ya(t){try{
return JSON.parse(t)}catch{return null}}function Ja(){return[...crypto.getRandomValues(new Uint32Array(2))].map(t=>t.toString(36)).join("")}var Xa=/^[-+]?(([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+)$/,Za=/^[-+]?(([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d*)?|,\d+)$/,Qa=/(?<=[-+])\s|(?<=\d)\s(?=\d{3}(?!\d))/g;function Xo(t){let n=t.normalize("NFKC").replaceAll(
"\u2212","-").trim().replace(/%$/,"").trim().replace(Qa,"");return Xa.test(n)||Za.test(n)}function Zo({task:{choices:t},key:e},{given:n,give:o}){let r=t.includes(n?.text)?t.indexOf(n.text)+1:n?.choice,
a=t.map((l,c)=>T(null,()=>{r=c+1,o({choice:r,text:l},!0),a.forEach(s)}));function s(l,c){let[d,m]=[c+1===r,c+1===e],h=i("span.letter",{},String.fromCharCode(65+c));l.setAttribute("aria-pressed",d),$(l,
h,i("span",{},t[c]),e&&(m||d)&&F(m))}return a.forEach(s),i(".choices",{role:"group","aria-label":"Choose one"},a)}function Qo({key:t},{given:e,give:n}){let o=i("input",{type:"text",maxlength:40,autocomplete:"\
off",value:e}),r=i("span.quiet.caution",{role:"status"}),a=()=>I(r,Xo(o.value)||!o.value.trim()?"":"Give just a number, such as 12 or 3.5.");return o.addEventListener("input",()=>{n(o.value,Xo(o.value)),
a()}),a(),i(".bar",{},i("label",{},"Your number",o),r,t&&i("strong",{},`Key: ${t}`))}var er;function Mt(t){return er??=new In(t),er}var In=class extends EventTarget{state="idle";loaded=0;isKept=!0;problem=null;#e;#t;#n;#o;#r;constructor(e){super(),this.#e=e,this.size=Object.values(e.files??
{}).reduce((n,{bytes:o})=>n+o,0),e.files?location.protocol==="file:"&&(this.state="unserved"):this.state="absent"}load(){if(this.state!=="idle"&&this.state!=="failed")return;let e=new Blob([this.#e.worker],
{type:"text/javascript"});this.#t=new Worker(URL.createObjectURL(e),{type:"module"}),this.#t.onmessage=({data:n})=>this.#i(n),this.#t.onerror=({message:n})=>this.#m({failure:"start",cause:n??""}),this.#t.
postMessage({base:new URL(".",location.href).href,files:this.#e.files}),navigator.serviceWorker?.register("service-worker.js").catch(()=>this.#i({isUnkept:!0})),this.isKept=!0,this.#l(0)}ask(e){return this.
state==="idle"&&this.load(),new Promise(n=>{this.#r={request:e,resolve:n},this.#a()})}#a(){this.state!=="ready"||this.#o||!this.#r||([this.#o,this.#r]=[this.#r,null],this.#t?.postMessage(JSON.stringify(
this.#o.request)))}#i(e){e.isUnkept?this.isKept=!1:"loaded"in e?this.#l(e.loaded):e.isReady?this.#c("ready"):e.reply?this.#s(JSON.parse(e.reply)):this.#m(e),this.#a()}#s(e){this.#o.resolve(e),this.#o=
null}#l(e){this.loaded=e,clearTimeout(this.#n);let n=e>=this.size,o=()=>this.#m({failure:"download",cause:"nothing came for a long time"});n||(this.#n=setTimeout(o,3e4)),this.#c(n?"starting":"loading")}#m(e){
clearTimeout(this.#n),this.#t?.terminate(),[this.#o,this.#r]=[null,this.#r??this.#o],this.problem=e,this.#c("failed")}#c(e){this.state=e,this.dispatchEvent(new Event("change"))}};var es={download:"Reader's download failed or was cut short. Check your connection.",start:"Reader could not start in this browser, which may be too old or short of memory.",reading:"Reader broke down\
 on that text."},Rn=t=>Math.round(t/1e6);function Ot(t,e){let n=i(".device"),o=i("progress",{max:t.size||1,"aria-label":"Reader's download"}),r=i("span.number",{"aria-hidden":!0}),a=i("span",{role:"st\
atus"});function s(){t.state==="loading"?o.value=t.loaded:o.removeAttribute("value"),I(r,t.state==="loading"?`${Rn(t.loaded)} of ${Rn(t.size)} MB`:""),n.dataset.state!==t.state&&(n.dataset.state=t.state,
$(a,ts(t)))}return t.addEventListener("change",s,{signal:e}),s(),$(n,a,r,o)}function ts(t){switch(t.state){case"absent":return"This site was built without Reader, so it cannot read a text of your own.\
 The full app can.";case"unserved":return["To read a text of your own, this site needs serving. In its folder, run ",i("code",{},"python3 -m http.server")," and open localhost:8000."];case"idle":return`\
Reader runs on this device, after a download of ${Rn(t.size)} MB.`;case"loading":return"Loading Reader";case"starting":return"Starting Reader";case"failed":{let{failure:e,cause:n}=t.problem;return console.
warn(n),[es[e]," ",T("Try again",()=>t.load())]}default:return["A compressed copy of Reader runs on this device. Nothing you type leaves it.",!t.isKept&&" This browser will not keep it for next time."]}}var ns=`Ana: I met Tom at the station.
Lee: And how is [he=Tom]?`,os=/^[^:[\]]*[\p{L}\p{N}][^:[\]]*:.+$/u,tr=/\[([^=[\]]+)=([^=[\]]+)\]/g,rs="This try ran on a compressed copy, which very rarely answers otherwise than the model that marks \
you. Your file records what you were told here, and your teacher is told if the two differ.";function rr(t,{given:e,give:n,noteTry:o,signal:r},a){let{model:s,longest:l}=t.task,c=t.device&&Mt(t.device),
{trial:d}=t,h=i("textarea",{maxlength:l,placeholder:ns,spellcheck:"false","aria-label":"Your scene"},typeof e=="string"?e:""),u=i(".outcome",{role:"status"}),p=T(`Try it on ${s}`,()=>c?g(h.value):a.send(
"try",h.value)),w=i("p.quiet",{},"Write each turn as Name: words. Mark a mention, and whom it means, as [he=Tom]. That person must speak or be mentioned."),x=`This page cannot run ${s}: it runs when y\
our work is marked. To try it first, use the full app.`;async function g(v){$(u,i("p.quiet",{},`Waiting for ${s}\u2026`)),d={text:v,...await c.ask({marked:v.toWellFormed()})},r.aborted||f()}function f(){
let v=h.value.trim()&&nr(h.value);return p.disabled=!!v||!h.value.trim(),v?$(u,i("p.caution",{},v)):d?.text!==h.value?$(u):(d.judgements&&o(d.text,ir(d.judgements)),$(u,is(d,s),c&&d.judgements&&i("p.q\
uiet",{},rs)))}h.addEventListener("input",()=>{n(h.value,!nr(h.value)),f()}),f();let b=t.canTry||c&&!["absent","unserved"].includes(c.state),y=c?Ot(c,r):!b&&i("p.quiet",{},x);return[w,h,i(".trying",{},
b&&p,u),y]}function nr(t){let e=t.split(`
`).findIndex(a=>a.trim()&&!os.test(a.trim()));if(e>=0)return`Line ${e+1} is not written as Name: words.`;let n=[...t.matchAll(tr)].map(([,,a])=>a);if(!n.length)return"No mention is marked yet.";let o=new Set(
or(t.replace(tr,"$1"))),r=n.find(a=>!or(a).some(s=>o.has(s)));return r?`${r} neither speaks nor is named in the scene.`:null}function or(t){return t.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu)??
[]}function is({problem:t,judgements:e},n){return t?i("p.caution",{},`It could not be run: ${t}.`):[i("strong",{},as(e,n)),e.flatMap(o=>ss(o,n))]}var ir=t=>t.some(({isRight:e})=>e===!1);function as(t,e){
return ir(t)?`You beat ${e}.`:t.every(({isRight:n})=>n)?`${e} gets it right. Try again.`:"It is not clear whom you mean. Use the scene's own words for that person."}function ss({words:t,meant:e,predicted:n,
isRight:o,doubt:r},a){return o===null?i("p.caution",{},`\u201C${t}\u201D cannot be judged: ${r}.`):[i("p",{},`\u201C${t}\u201D means ${e}, and ${a} says ${n}`,F(o)),r&&i("p.quiet",{},`Your teacher wil\
l be told that ${r}.`)].filter(Boolean)}var ls={link:Jo,choose:Zo,number:Qo,write:rr},cs="Remove your name, all homework answers and any Playground work from this browser?";function ar(t,e,n){let{task:o,steps:r,height:a}=e,s=new Tt(e.file,e.
earlierEditions),l=new AbortController;function c(){let m=ds(s,e,n),h=(f,b)=>{s.answer(o.number,f,b),m.update()},u=`Task ${o.number} of ${r.length} \xB7 ${V(o.points,"point")}`,p=(f,b)=>s.noteTry(o.number,
f,b),w={given:s.read().answers[o.number],give:h,noteTry:p,signal:l.signal},x=ls[o.kind](e,w,n),g=J(a,i("h4.task-heading",{},u),x,m.node);g.classList.add("homework"),$(t,g)}let d=[qe(c),Yo(m=>m===s.storedAs&&
c())];return c(),{close(){l.abort();for(let m of d)m()}}}function ds(t,{task:e,steps:n,longestName:o,canGo:r},a){let s=i(".chips",{role:"group","aria-label":"Your tasks"}),l=i("p.quiet",{role:"status"}),
c=i("input",{type:"text",maxlength:o,autocomplete:"off",value:t.read().name});c.addEventListener("input",()=>{t.rename(c.value),u()});function d(x,g){let f=t.read().whole.includes(g+1),b={"aria-label":`\
Task ${g+1}, in step ${x}: ${f?"answered":"to do"}`,"aria-current":g+1===e.number?"step":null,"data-done":f,disabled:r?null:""};return T(`${f?"\u25CF":"\u25CB"} ${g+1}`,()=>a.send("step",x),b)}let m=()=>`${t.
read().whole.length} of ${n.length} answered`;function h(x,g=!1){I(l,x),l.classList.toggle("caution",g)}function u(){$(s,n.map(d)),t.problem?h(`A reload will lose your answers, since ${t.problem}. Dow\
nload them first.`,!0):h(`${m()}, and kept in this browser. Nothing is handed in until you send your teacher the file.`)}function p(){if(!c.value.trim()){h("Give your name first, so that your teacher \
knows whose answers these are.",!0),c.focus();return}let x=t.asFile();ce(x.name,x),h(`Downloaded ${x.name}, with ${m()}. Send it to your teacher.`)}u();let w=i(".bar",{},i("label.grows",{},"Your name",
c),i("button.action.play",{type:"button",onclick:p},"Download my answers"),T("Clear this browser",()=>confirm(cs)&&Et()));return{node:i(".handing-in",{},s,w,l),update:u}}var Lt=1280,Bn=56,we=Lt-2*Bn,je="#5b6170",sr="#1d2129",cr="Helvetica, Arial, sans-serif",lr=Me(i("canvas"));function re(t,e,n=400){return lr.font=`${n} ${e}px ${cr}`,lr.measureText(t).width}function ie(t,e,n,o,r={}){
let{weight:a=400,...s}=r,l={textLength:re(t,o,a).toFixed(1),lengthAdjust:"spacingAndGlyphs"};return i("text",{x:e,y:n,"font-size":o,"font-weight":a,...l,...s},t)}function Pn(t,e,n,o={}){let r=[];for(let l of t.
split(" ").filter(Boolean)){let c=`${r.at(-1)} ${l}`;r.length&&re(c,n,o.weight)<=we?r[r.length-1]=c:r.push(l)}let a=1.35*n;return{nodes:r.map((l,c)=>ie(l,Bn,e+n+c*a,n,o)),bottom:e+r.length*a}}function it({
title:t,subtitle:e,body:n,key:o}){let r=Pn(t,40,30,{weight:700}),a=Pn(e,r.bottom+4,21,{fill:je}),s=a.bottom+24,l=Pn(o,s+n.height+20,17,{fill:je}),c=Math.ceil(l.bottom+36);return i("svg",{width:Lt,height:c,
viewBox:`0 0 ${Lt} ${c}`,"font-family":cr,fill:sr,color:sr},i("title",{},t),i("rect",{width:Lt,height:c,fill:"white"}),r.nodes,a.nodes,i("g",{transform:`translate(${Bn} ${s})`},n.nodes),l.nodes)}var Se=25,dr=15,qn=17,pr=64,mr=8;function Nt(t,e,n,o=0){let r=e.answers[n],a=t.mentions[n],s=a?a.end-1:o,l=r?.sources??[],c=kn(t,e).map((M,R)=>M.length?M.map(({speaker:E})=>E):t.turns[R].speakers),d=c.
map((M,R)=>t.numbered?`${R+1}`:q(t,M)),m=Math.min(Math.max(0,...d.map(M=>re(M,qn,700)))+44,we/3),{words:h,starts:u,count:p}=ms(t,m),w=h[s]?.line??0,x=Math.min(w,...l.map(([M])=>h[M].line)),g=Math.min(
Math.max(w+1,x+mr-1),p),f=Math.max(Math.min(x,g-mr),0),b=({line:M})=>M>=f&&M<g,y=M=>(M-f)*pr+48,v=({x:M,width:R,line:E})=>({x:M+R/2,y:y(E)-Se}),k=u.map((M,R)=>{let E=M<f&&u[R+1]>f?f:M,L=t.people[c[R][0]]?.
colour??"none",P=i("circle",{cx:6,cy:y(E)-6,r:6,fill:L}),S=Math.min(re(d[R],qn,700),m-36);return b({line:E})&&[P,ie(d[R],20,y(E),qn,{weight:700,textLength:S})]}),A=t.mentions.map(({start:M,end:R},E)=>({
...e.answers[E],isSelected:E===n,rows:[...Map.groupBy(h.slice(M,R),L=>L.line).values()].map(hs).filter(b)})),z=l.map(([M])=>v(h[M])),C=l.map(([,M])=>M),O=[l.length>0&&xn(v(h[s]),z,C,t.people[r.names[0]].
colour),A.map(M=>us(t,M,y)),k,h.filter(b).map(M=>ie(M.text,M.x,y(M.line),Se)),fs(t,A,y)];return it({title:r?`${e.label} takes \u201C${a.mention}\u201D to mean ${q(t,r.names)}`:t.title,subtitle:`${t.title}${g-
f<p?", in part":""}`,body:{nodes:O,height:(g-f)*pr+16},key:A.length?ps(l)+Re(e):""})}function ps(t){return`Under each mention is who the model takes it to mean (\u2713 right, \u2717 wrong).${t.length?
" Arcs go to the earlier words behind the boxed answer: a thicker one counted more, a dashed one against.":""}`}function ms(t,e){let n=[],o=[],r=0;for(let{tokens:a,gaps:s}of t.turns){let l=e;o.push(r),
a.forEach((c,d)=>{let m=s.findIndex((u,p)=>p>d&&u),h=a.slice(d,m<0?void 0:m).join("");d&&s[d]&&(l+=re(" ",Se)),d&&s[d]&&l+re(h,Se)>we&&([l,r]=[e,r+1]),n.push({text:c,x:l,line:r,width:re(c,Se)}),l+=n.at(
-1).width}),r+=1}return{words:n,starts:o,count:r}}function hs(t){let[e,n]=[t[0],t.at(-1)];return{x:e.x,width:n.x+n.width-e.x,line:e.line}}function us(t,{names:e,rows:n,isSelected:o},r){let a=e.map(s=>t.
people[s].colour);return n.map(({x:s,width:l,line:c})=>{let d={x:s-1,y:r(c)-Se+2,width:l+2,height:Se+6,rx:3},m=d.width/a.length;return[i("rect",{...d,fill:a[0],"fill-opacity":.17}),a.map((h,u)=>i("rec\
t",{x:d.x+u*m,y:r(c)+5,width:m,height:3,fill:h})),o&&i("rect",{...d,fill:"none",stroke:"currentColor","stroke-width":2})]})}function fs(t,e,n){let o=e.filter(({rows:r})=>r.length).map(({names:r,correct:a,
rows:s})=>{let{x:l,width:c,line:d}=s.at(-1),m=q(t,r)+({true:" \u2713",false:" \u2717"}[a]??"");return{label:m,line:d,centre:l+c/2,width:re(m,dr)}});return[...Map.groupBy(o,({line:r})=>r).values()].map(
r=>{r.sort((s,l)=>s.centre-l.centre);let a=yn(r,0,we);return r.map(({label:s,line:l},c)=>ie(s,a[c],n(l)+24,dr))})}function hr({script:t,edit:e},n,o){for(let r of e.unknownWords)n.tokens[r].classList.add("unknown");t.turns.forEach(({speakers:r},a)=>{let s=n.turns[a].querySelectorAll(".speakers .person");for(let[l,
c]of r.entries())s[l].classList.toggle("unknown",e.unknownSpeakers.includes(c))});for(let[r,a]of Object.entries(e.was))n.mentions[r].button.classList.add("flipped"),n.mentions[r].tag.prepend(`${a} \u2192 `);
e.marking&&gs(n,o)}function gs(t,e){t.pane.classList.add("marking"),ws(t,e),t.tokens.forEach((n,o)=>{n.closest(".mention")||(n.tabIndex=0,n.role="button",n.addEventListener("keydown",r=>{r.key!=="Ente\
r"&&r.key!==" "||(r.preventDefault(),It(e,o))}))})}function ws({pane:t,tokens:e},n){let o=null;function r(a){let s=a.target.closest(".token")??a.target.closest(".mention")?.querySelector(".token");if(!a.
shiftKey||!s||a.key&&a.key!=="Enter"&&a.key!==" ")return;a.preventDefault(),a.stopPropagation();let l=e.indexOf(s);if(o===null){o=l,s.classList.add("anchor");return}let[c,d]=[Math.min(o,l),Math.max(o,
l)];e[o].classList.remove("anchor"),o=null,n.moved(d),n.send("phrase",[c,d])}t.addEventListener("click",r,!0),t.addEventListener("keydown",r,!0)}function It(t,e){t.moved(e),t.send("toggle",e)}function ur({
script:t,edit:e},n,o){let{gold:r,end:a,id:s}=t.mentions[n],l=[["","not given"],...e.choices.map(d=>[d,d])],c=d=>{o.moved(a-1,s),o.send("answer",[n,d])};return i("label.gold",{},"Right answer: ",H(l,r?.[0]??
"",c))}function Rt(t,e){let n=null,o=t.flat(),r=({id:d,label:m})=>i("button.part",{type:"button","data-part":d,"aria-pressed":!1,onclick:()=>l(n===d?null:d)},m),a=new Map(o.map(d=>[d.id,r(d)])),s=t.map(d=>i(
".stage",{},d.map(m=>a.get(m.id))));function l(d){n=d;for(let[m,h]of a)h.setAttribute("aria-pressed",m===d);e(o.find(m=>m.id===d)??null)}function c(d){for(let[m,h]of a)h.classList.toggle("lit",d.includes(
m))}return{node:i(".diagram",{role:"group","aria-label":"The model's parts"},s),light:c,select:l}}var bs="A bar is one term of the winner's score, less the same term of the runner-up's. An arc's width is the part of the winner's score that is owed to that earlier word, which was written to its slo\
t; a dashed arc counted against it. The four largest are drawn, if they reach 0.05.";function fr(t,e,n,o){let{terms:r,top:a,sources:s}=e.answers[n],[l,c]=a.map(({name:g})=>t.people[g].label);if(!c||!Object.
keys(r).length)return null;let d=Math.max(...Object.values(r).map(Math.abs),1e-6),m=new Map(e.diagram.flat().map(({id:g,note:f})=>[g,f])),u=Object.entries(r).filter(([,g])=>g!==0).map(([g,f])=>{let b=i(
f<0?"span.against":"span.for",{"--size":Math.abs(f)/d}),y=i("span.number",{},wt(f));return i(".term",{title:m.get(g)},i("span",{},g),i("span.axis",{},b),y)}),p=t.mentions[n].end-1,w=s.map(([g,f])=>{let b=`\
\u201C${Ie(t,g)}\u201D ${wt(f)}`;return T(b,()=>o(g),{title:`${V(p-g,"token")} back`})}),x=gr(r);return i("section.why",{"--colour":t.people[a[0].name].colour},i("h4",{},`Why ${l} and not ${c}`),u,m.has(
x)&&i("p.quiet",{},i("strong",{},x),` counts most. ${m.get(x)}`),w.length>0&&i(".chips",{},i("span.quiet",{},"Earlier words:"),w))}function gr(t){return Object.keys(t).sort((e,n)=>t[n]-t[e])[0]}function wr(t){
let e=i("p.quiet"),n="The lit part did most for this answer. Select a part to see what it is.",o=Rt(t.diagram,l=>I(e,l?.note??n));o.select(null);let r=t.diagram.length>0,a=r?`How ${t.label} works, and\
 how this is worked out`:"How this is worked out",s=i("summary.quiet",{},a);return{node:i("details.method",{},s,r&&[o.node,e],i("p.quiet",{},bs)),update:({reason:l,terms:c})=>o.light([l?"reason":gr(c)??
"answer"])}}var xs="With no right answers here, errors cannot be picked out.";function br(t,e,n){let{script:o,models:r}=e,a=r.find(v=>v.name===e.model),s=e.edit?.marking,l=X(o,v=>s?It(n,o.mentions[v].end-1):x(v),
v=>s&&It(n,v)),c=i(".detail",{tabindex:0,role:"group","aria-label":"The selected mention"}),d=wr(a),m=e.show==="errors"&&!o.mentions.some(({gold:v})=>v?.length),h={all:()=>!0,errors:v=>m||a.answers[v].
correct===!1,disagreements:v=>new Set(r.map(k=>k.answers[v].names.join())).size>1}[e.show??"all"],u=[...o.mentions.keys()].filter(h),p=null;function w(v){p=v;let k=o.mentions[v].end-1,A=()=>n.send("me\
mory",{token:k,window:Math.floor(k/e.watch.window)||null});d.update(a.answers[v]),$(c,i("div",{},se(o,a,v),i("p.reason",{},Be(o,a,v))),e.edit?ur(e,v,n):ys(e,v),fr(o,a,v,z=>Y(l.pane,l.tokens[z])),e.watch&&
T(`Watch ${e.watch.label===a.label?"the":`${e.watch.label}'s`} memory at this word`,A),ks(o,r,a,v),!e.height&&d.node),ge(o,l,a,v)}function x(v){w(v),n.moved(o.mentions[v].end-1,o.mentions[v].id)}function g(v){
let k=p??-1,A=v>0?u.find(z=>z>k):u.findLast(z=>z<k);A!==void 0&&(x(A),l.mentions[A].button.focus({preventScroll:!0}))}function f(v,k){let A=o.mentions.findIndex(O=>O.id===k),z=A>=0?A:o.mentions.findIndex(
O=>O.end>v);z>=0&&w(z);let C=l.tokens[v];!s||!C||(Y(l.pane,C),(C.closest(".mention")??C).focus({preventScroll:!0}))}fe(o,l,a),l.mentions.forEach(({button:v},k)=>v.classList.toggle("muted",!h(k)));for(let v of e.
hits??[])l.tokens[v].classList.add("hit");e.edit&&hr(e,l,n),l.pane.addEventListener("keydown",v=>{let k={ArrowRight:1,ArrowLeft:-1}[v.key];k&&(v.preventDefault(),g(k))});let b=s?"Click a word to make \
it a mention, or a mention to remove it.":`Under each mention is who the model takes it to mean. Click one to see why.${Re(a)}`,y=i(".bar",{},T("\u2190",()=>g(-1),{"aria-label":"Previous mention"}),T(
"\u2192",()=>g(1),{"aria-label":"Next mention"}),i("span.tally",{},vs(o,a)),e.show!=="all"&&i("strong",{},m?xs:`Showing ${V(u.length,e.show.slice(0,-1))}.`),i("span.quiet.grows",{},!e.height&&b),$t(o.
fileName,{script:()=>Nt(o,a,p)}));return $(t,ae(J(e.height,y,i(".inspector",{},l.pane,c)))),o.mentions.length?w(Pe(o,a,u)):$(c,i("p",{},"No mention is marked in this scene.")),e.hits?.length&&Y(l.pane,
l.tokens[e.hits[0]]),{seek:f}}function vs({mentions:t},{label:e,answers:n}){let o=n.filter((a,s)=>a.correct!==null&&t[s].gold.length===1),r=o.filter(a=>a.correct);return o.length?`${e}: ${r.length} of\
 ${o.length} right.`:`${V(n.length,"mention")}.`}function ys({script:t,goldLabel:e},n){let{gold:o}=t.mentions[n],r=o?.map(a=>Q(t,a))??"none given";return i("p.gold",{},`${e}: `,r,o?.length>1&&i("span.\
quiet",{},"plural, so not in the score"))}function ks(t,e,n,o){let r=e.map(l=>$s(t,l,o,l===n)),s=e.some(({answers:l})=>!l[o].reason&&l[o].top[0].probability===null)&&i("span.quiet",{}," Gates and logi\
ts rank; they are not confidence.");return i("section",{},i("h4",{},"Every model's answer",s),i(".cards",{},r))}function $s(t,e,n,o){let{top:r,names:a,reason:s,correct:l,lead:c,gold_rank:d}=e.answers[n],
m=r.map(({name:p,score:w,probability:x})=>{let g=x===null?U(w):_(x);return i("li",{title:p},Q(t,p,!0),!s&&i("span.number",{},g))}),h=r[0].probability===null?`${e.scoreName}, lead ${U(c)}`:"probability",
u=[a.length>1&&`plural: ${q(t,a)}`,s??h,d>1&&`right answer is no.\xA0${d}`];return i(o?"section.card.chosen":"section.card",{},i("h4",{},e.label," ",F(l)),i("ol",{},m),i("p.quiet",{},u.filter(Boolean).
join("; ")))}var xr='[data-testid="stDownloadButton"] button',Pt="data-held";var at=!1,st=null;function vr(t){let e=t.target.closest?.(xr);!e||!at||(t.stopPropagation(),e.toggleAttribute(Pt,!0),st=e.textContent)}function yr({isBusy:t,isDrawing:e}){at=t||at&&e,!at&&st!==null&&setTimeout(
zs,200)}function zs(){if(at||st===null)return;let e=[...document.querySelectorAll(xr)].filter(o=>o.textContent===st),n=e.find(o=>o.hasAttribute(Pt))??e[0];st=null;for(let o of document.querySelectorAll(
`[${Pt}]`))o.removeAttribute(Pt);n?.click()}var kr="entityscope ",jn=new Map;function Fe(t){try{return JSON.parse(jn.get(t)??sessionStorage.getItem(kr+t))}catch{return null}}function De(t,e){let n=JSON.stringify(e);try{sessionStorage.setItem(kr+
t,n),jn.delete(t)}catch{jn.set(t,n)}}var $r=1;function _e(){return crypto.getRandomValues(new Uint32Array(2)).join("-")}function Fn(){return tt(async({notes:t})=>(await St(t)).map(([n,o])=>Dn(n,o)).sort((n,o)=>o.time-n.time),[])}async function zr(){
let t=await Fn(),e=t.find(({name:n})=>n===Fe("work"))??t[0];return e?ct(e.name):null}async function ct(t){let[e,n]=await tt(({notes:o,texts:r})=>Promise.all([o.get(t),r.get(t)]),["",null]);return{note:Dn(
t,e),text:n??null}}function Bt(t){return $e(({notes:e,texts:n})=>Promise.all([e.delete(t),n.delete(t)]))}function Dn(t,e){let n={name:t,title:"Work with no title",time:0,stamp:null,labels:[],draft:null};
try{let{version:o,title:r,time:a,stamp:s,labels:l,draft:c}=JSON.parse(e);return o>$r?{...n,title:"Work from a newer Entityscope",time:Number(a),isNewer:!0}:{name:t,title:String(r),time:Number(a),stamp:s,
labels:[...l],draft:c}}catch{return n}}async function Sr(){let[t,e]=["work note ","work text "],n=[t,e].flatMap(o=>Nn(o).map(r=>r.slice(o.length)));for(let o of new Set(n)){let[r,a]=[nt(t+o)??"",nt(e+
o)];!r&&a===null||(await $e(async({notes:s,texts:l})=>{let d=[void 0,r].includes(await s.get(o))?o:_e();await Promise.all([s.put(r,d),l.put(a,d)])}),At(t+o),At(e+o))}}var lt=class{constructor(e){this.
name=e?.note.name??_e(),this.stamp=e?.note.stamp??null,this.text=e?.text??null,this.unheard=JSON.stringify([e?.note.labels??[],e?.note.draft??null])}async store({title:e,text:n},o,r){let a=JSON.stringify(
[o,r]);if(n!==this.text||a!==this.unheard){let s=_e(),l=JSON.stringify({version:$r,title:e,time:Date.now(),stamp:s,labels:o,draft:r});try{this.name=await this.#e(l,n)}catch(c){return ot(c)}Object.assign(
this,{stamp:s,text:n,unheard:a})}return De("work",this.name),null}#e(e,n){return $e(async({notes:o,texts:r})=>{let a=Dn(this.name,await o.get(this.name)).stamp===this.stamp,s=a?this.name:_e(),l=a&&n===
this.text;return await Promise.all([l||r.put(n,s),o.put(e,s)]),s})}};var qt=class t{#e=0;#t=0;constructor(e){this.texts=new Map(e)}static async read(){return new t(await tt(({kept:e})=>St(e),[]))}beginSession(){[this.#e,this.#t]=[0,0]}take(e){for(let[n,[,o]]of Ar(this.#e,
e))o===null?this.texts.delete(n):this.texts.set(n,o);this.#e=Er(e)}async store(e){let n=Ar(this.#t,e);if(!n.length)return null;try{await $e(({kept:o})=>Promise.all(n.map(([r,[,a]])=>a===null?o.delete(
r):o.put(a,r))))}catch(o){return ot(o)}return this.#t=Er(e),null}};function Ar(t,e){return Object.entries(e).filter(([,[n]])=>n>t)}function Er(t){return Math.max(0,...Object.values(t).map(([e])=>e))}var jt=class{unheard=[];#e=0;#t;#n=0;constructor(e){this.send=e}post(e,n=o=>!1){e.number=++this.#e,this.unheard=[...this.unheard.filter(o=>o!==e&&!n(o)),e],this.#t??=setTimeout(()=>this.flush(),400)}flush(e=4e3){
clearTimeout(this.#t),this.#t=void 0,this.unheard.length&&(this.#n=this.#e,this.send(this.unheard),this.#t=setTimeout(()=>this.flush(Math.min(2*e,8*4e3)),e))}heard(e){this.unheard=this.unheard.filter(
n=>n.number>e),!(e<this.#n)&&(clearTimeout(this.#t),this.#t=this.unheard.length?setTimeout(()=>this.flush(),400):void 0)}takeBack(){return this.unheard.splice(0)}};var Cr=Symbol.for("entityscope own work");function We(){return window[Cr]??=_n.read().then(t=>t.listen()),window[Cr]}var _n=class t extends EventTarget{copy={lineage:"",title:"",text:null,problem:null,
scene:null,box:"",edition:0};draft=null;problem=null;refusals=new Map;isConnected=!0;#e=null;#t=()=>{};#n=new jt(e=>this.isConnected&&this.#t({session:this.#e,changes:e}));#o=new Map;#r=new Map;#a=null;#i=!1;#s;#l;#m={};#c=Promise.
resolve();#p=0;constructor(e,n){super(),this.#s=e,this.#l=n}static async read(){return await Sr().catch(()=>{}),new t(await zr(),await qt.read())}listen(){return Ko(()=>this.#g()),qe(()=>this.#k()),this}get hasWork(){
return!!(this.copy.text||this.copy.problem||this.draft||this.#d("labels").length)}get isBusy(){return this.#n.unheard.length>0}get isStoring(){return this.#p>0}get name(){return this.#o.get(this.copy.
lineage)?.name}whenChanged(e){return this.addEventListener("change",e),()=>this.removeEventListener("change",e)}hear({session:e,heard:n,refusal:o,isAwaited:r,copy:a,keptChanges:s},l,c){this.#t=l,e!==this.#e&&
this.#v(e),this.#m=s,this.#l.take(s);let d=this.#d("open").find(({number:m})=>m===o?.number);d&&this.refusals.set(d.name,o.why),this.#n.heard(n),r&&!this.isBusy&&(this.#n.post({kind:"greeting"}),this.
flush()),this.#d("open").length||this.#y(a,c),this.#b()}connect(e){this.isConnected=e,e&&(this.#n.post({kind:"greeting"}),this.#h(this.draft),this.flush()),this.#g()}type(e){this.draft=e===this.copy.box?
null:{scene:this.copy.scene,text:e},this.#b()}handOverDraft(){this.draft&&this.draft!==this.#a&&this.#h(this.draft)}label(e){this.#w(e),this.#b()}rowsSince(e,n){let o=this.#r.get(n);return o?.number>e?
o.rows:null}async open(e){await this.#c,this.#u(await ct(e)),this.#g()}flush(){this.#n.flush()}#d(e){return this.#n.unheard.filter(n=>n.kind===e)}#v(e){let[n]=this.#d("open"),o=this.#d("labels"),r=this.
hasWork,{texts:a}=this.#l;this.#e=e,this.#n.takeBack(),this.#l.beginSession(),a.size&&this.#n.post({kind:"kept",texts:Object.fromEntries(a)}),n?this.#f(n,o,this.draft):r&&!this.copy.problem?this.#f({...this.
copy,name:this.name},o,this.draft):this.#s&&this.#u(this.#s),this.#s=null,this.flush()}#u(e){let{name:n,isNewer:o,labels:r,draft:a}=e.note;if(o)this.refusals.set(n,"it is from a newer Entityscope");else if(e.
text===null&&!a&&!r.length)this.refusals.set(n,"it is damaged");else{let s=_e();this.#o.set(s,new lt(e)),this.#f({name:n,text:e.text,lineage:s},r,a)}}#f({name:e,text:n,lineage:o},r,a){this.#n.post({kind:"\
open",name:e,text:n,lineage:o});for(let s of r)this.#w(s);this.draft=a,this.#h(a),this.flush()}#w(e){let n={...e,kind:"labels"};this.#r.set(n.wording,n),this.#n.post(n,o=>o.wording===n.wording)}#h(e){
this.#a=e,e&&this.#n.post({...e,kind:"draft"})}#y(e,n){let o=e.text!==this.copy.text||e.edition!==this.copy.edition,r=n||this.#d("draft").length>0;(e.box===this.draft?.text||o&&!r)&&(this.draft=null),
this.copy=e}#b(){if(this.#i)return;let[e,n]=[this.#x(),this.#m];this.#p++,this.#c=this.#c.then(async()=>{let o=[await e(),await this.#l.store(n)];this.problem=o.find(Boolean)??null,this.#p--,this.#g()}),
this.#g()}#x(){let{copy:e,draft:n}=this;if(!this.hasWork||this.#d("open").length)return()=>null;let o=this.#o.get(e.lineage)??new lt;this.#o.set(e.lineage,o);let r=this.#d("labels").map(({index:a,wording:s,
rows:l})=>({index:a,wording:s,rows:l}));return()=>e.problem??o.store(e,r,n)}async#k(){this.refusals.clear(),this.#i=this.hasWork||this.isBusy||this.#l.texts.size>0,await this.#c,await Promise.allSettled(
[...this.#o.values()].map(({name:e})=>Bt(e))),this.#i?location.reload():this.#g()}#g(){this.dispatchEvent(new Event("change"))}};var Ss='[data-testid="stApp"]',Tr="data-test-connection-state",Mr="data-test-script-state",Wn=".st-key-box textarea",Or=new Set;async function Lr(t,e,n){let o=await We(),r=document.querySelector(Ss),a=new AbortController,
s={capture:!0,signal:a.signal},l=null;function c(){let p=r.getAttribute(Tr)==="CONNECTED";p!==o.isConnected&&o.connect(p),document.querySelector(Wn)||o.handOverDraft(),d()}function d(){t.setAttribute(
"aria-busy",o.isStoring||o.isBusy&&o.isConnected),yr({isBusy:o.isBusy,isDrawing:r.getAttribute(Mr)!=="notRunning"});let p=As(o).find(x=>!Or.has(x));if(p===l)return;l=p,$(t,p&&i(".keeper",{role:"alert",
popover:"manual"},p,T("Dismiss",()=>Or.add(p)&&d()))),t.isConnected&&t.firstChild?.showPopover()}function m({target:p}){p.matches(Wn)&&o.type(p.value)}let h=new MutationObserver(c);h.observe(r,{attributeFilter:[
Tr,Mr]}),addEventListener("input",m,s),addEventListener("pointerdown",()=>o.flush(),s),addEventListener("click",vr,s),addEventListener("online",()=>o.connect(o.isConnected),s);let u=o.whenChanged(d);return o.
hear(e,p=>n.send("changes",p),!!document.activeElement?.matches(Wn)),c(),{close(){h.disconnect(),a.abort(),u()}}}function As({hasWork:t,problem:e,refusals:n,isConnected:o}){let r=[...n.values()].map(a=>`\
Work that this browser kept cannot be opened: ${a}. It is left as it was, under Other work in the Playground.`);return[e&&`Your latest work is not kept in this browser, because ${e}. Save your work be\
fore you leave.`,...r,t&&!e&&!o&&"The server cannot be reached. Your work is kept in this browser."].filter(Boolean)}var Es="This removes all your work, lessons, uploads and homework answers from this browser, in every tab.";async function Ir(t){let e=await We(),n=i("p.quiet",{role:"status"}),o=i("summary"),r=i("ul"),
a=i("details",{},o,r),s="";async function l(){n.textContent=Cs(e);let d=(await Fn()).filter(({name:h})=>h!==e.name||e.refusals.has(h)),m=JSON.stringify([d.map(({name:h,time:u})=>[h,u]),e.refusals.size]);
m!==s&&(s=m,a.hidden=!d.length,o.textContent=`Other work (${d.length})`,$(r,d.map(c)))}function c({name:d,title:m,time:h}){let u=e.refusals.get(d),p=h?new Date(h).toLocaleString([],{dateStyle:"medium",
timeStyle:"short"}):null,w=u?T("Save as a file",()=>Ts(d)):T("Open",()=>e.open(d)),x=Nr("Remove","Undo will not bring it back.",()=>Bt(d)),g=u?`Cannot be opened: ${u}.`:p;return i("li",{},i("p",{},m),
i("p.quiet",{},g),i(".chips",{},w,x))}return $(t,i(".kept-work",{},n,a,Nr("Clear this browser",Es,Et))),await l(),{close:e.whenChanged(l)}}function Cs({hasWork:t,problem:e}){return e?`Not kept in this\
 browser: ${e}.`:`Your work ${t?"is":"will be"} kept in this browser. The server stores nothing.`}function Nr(t,e,n){let o=i(".chips"),r=()=>$(o,T(t,a));function a(){let s=()=>{r(),n()},l=T("Cancel",()=>r().
querySelector("button")?.focus());$(o,i("p",{},e),T(`Yes, ${t.split(" ")[0].toLowerCase()}`,s),l),l.focus()}return r()}async function Ts(t){let e=(await ct(t)).text??"";try{let n=Uint8Array.from(atob(
e),r=>r.charCodeAt(0)),o=new Blob([n]).stream().pipeThrough(new DecompressionStream("gzip"));ce("entityscope-work.json",await new Response(o).blob())}catch{ce("entityscope-work.damaged.txt",new Blob([
e]))}}var te=({state:t})=>t==="proposed"||t==="moved",le=({state:t})=>t!=="removed";function Rr(t,e,n){return t.with(e,{...t[e],names:n,state:"checked"})}function Pr(t,e){return t.with(e,{...t[e],state:"mov\
ed"})}function Br(t,e){return t.with(e,{...t[e],state:"removed"})}function qr(t,e,n,o=0){return t.map((r,a)=>{if(a<o||!le(r)||!r.names.includes(e))return r;let s=[...new Set(r.names.map(l=>l===e?n:l))];
return{...r,names:s,state:te(r)?"moved":r.state}})}function jr(t,e){let n=o=>o.filter(le).map(r=>[r.start,r.end,te(r)||r.names]);return JSON.stringify(n(t))===JSON.stringify(n(e))}var Ms=9,Fr=t=>t.toLowerCase(),Ft=class{constructor({index:e,wording:n,title:o,turns:r,people:a,rows:s,guesses:l},c,d){this.index=e,this.wording=n,this.title=o,this.turns=r,this.looks=a,this.rows=s,this.
guesses=l,this.cast=c,this.palette=d,this.speakers=[...new Set(r.flatMap(m=>m.speakers))]}get people(){return[...new Set([...this.speakers,...this.rows.filter(le).flatMap(e=>e.names)])]}get turnStarts(){
let e=[0];for(let n of this.turns)e.push(e[e.length-1]+n.tokens.length);return e}turnAt(e){return this.turnStarts.findLastIndex(n=>n<=e)}guessAt(e){let{start:n,end:o}=this.rows[e];return this.guesses[`${n}\
-${o}`]??{names:[],certainty:0,candidates:[]}}wordsAt(e){let{start:n,end:o}=this.rows[e];return this.turns.flatMap(({tokens:a,gaps:s})=>a.map((l,c)=>s[c]+l)).slice(n,o).join("").trim()}choicesAt(e){let{
names:n,start:o}=this.rows[e],r=new Map(this.guessAt(e).candidates),a=new Set([...this.people,...this.cast]),s=this.turnStarts,l=this.turns.map((p,w)=>({names:p.speakers,start:s[w]})),c=p=>Math.abs(p.
start-o),d=[...l,...this.rows.filter(le)].sort((p,w)=>c(p)-c(w)),h=[...new Set([...r.keys(),...d.flatMap(p=>p.names)])].filter(p=>a.has(p)&&(n.length>1||p!==n[0]));return[n,...h.map(p=>[p])].slice(0,Ms).
map(p=>({names:p,chance:p.length===1?r.get(p[0]):null}))}freshNameAt(e){let n=this.wordsAt(e),o=new Set([...this.people,...this.cast].map(Fr)),r=n;for(let a=2;o.has(Fr(r));a++)r=`${n} (${a})`;return r}lookOf(e){
if(!Object.hasOwn(this.looks,e)){let n=this.people.filter(r=>Object.hasOwn(this.looks,r)).map(r=>this.looks[r].colour),o=r=>n.filter(a=>a===r).length;this.looks={...this.looks,[e]:{colour:this.palette.
toSorted((r,a)=>o(r)-o(a))[0],label:e}}}return this.looks[e]}passColour(e,n){this.people.includes(n)||this.cast.includes(n)||(this.looks={...this.looks,[n]:{colour:this.lookOf(e).colour,label:n}})}};var Dr=[["doubt","Least certain first"],["reading","In reading order"]],[Hn,Un]=[[],[]],Dt=class{place;#e=[];#t=0;constructor({scenes:e,cast:n,palette:o,heard:r},a){this.work=a,this.scenes=e.map(s=>new Ft(
{...s,rows:a.rowsSince(r,s.wording)??s.rows},n,o)),this.orderBy(Fe("label order")??"doubt")}get isEmpty(){return this.#e.length===0}get row(){return this.place.scene.rows[this.place.row]}get progress(){
let e=this.scenes.flatMap(n=>n.rows).filter(le);return{checked:e.length-e.filter(te).length,total:e.length}}orderBy(e){this.orderName=e,De("label order",e),this.#r(),this.#t=0,this.place=this.#e[0],this.
advance()}advance(e=0){this.orderName==="reading"&&(this.#t=Math.max(this.#a(this.place),0));let n=this.#e.length;for(let o=e;o<n+e;o++){let r=(this.#t+o)%n,{scene:a,row:s}=this.#e[r];if(te(a.rows[s]))
return this.#i(r)}}back(){let e=this.orderName==="reading"?this.#a(this.place):this.#t;this.#i(Math.max(e-1,0))}moveInScene(e){let{scene:n,row:o}=this.place;this.place={scene:n,row:B(o+e,0,n.rows.length-
1)}}moveByScene(e){let n=this.scenes.filter(r=>r.rows.length),o=n[B(n.indexOf(this.place.scene)+e,0,n.length-1)];this.place={scene:o,row:Math.max(o.rows.findIndex(te),0)}}change(e,n){let{scene:o,row:r}=this.
place;Hn.push({wording:o.wording,row:r,before:o.rows,after:e,what:n}),Un.length=0,this.#o(o,e)}undo(){return this.#n(Hn,Un,"after","before")}redo(){return this.#n(Un,Hn,"before","after")}#n(e,n,o,r){let a=e.
at(-1),s=this.scenes.find(({wording:l})=>l===a?.wording);return!s||!jr(s.rows,a[o])?null:(n.push(e.pop()),this.#o(s,a[r]),this.#i(this.#a({scene:s,row:a.row})),a.what)}#o(e,n){let o=n.length!==e.rows.
length;e.rows=n,o&&this.#r(),this.work.label({index:e.index,wording:e.wording,rows:n})}#r(){let e=n=>n.rows.map((o,r)=>({scene:n,row:r,certainty:n.guessAt(r).certainty}));this.#e=this.scenes.flatMap(e),
this.orderName==="doubt"&&this.#e.sort((n,o)=>n.certainty-o.certainty)}#a(e){return this.#e.findIndex(({scene:n,row:o})=>n===e.scene&&o===e.row)}#i(e){this.#t=e,this.place=this.#e[e]}};var Os="This mention means several people. Go to a mention of one of them first.";function _r(t,e){let n=()=>`\u201C${t.place.scene.wordsAt(t.place.row)}\u201D`;function o(b,y){let{scene:v,row:k}=t.place;
return t.change(b(v.rows,k),y),y}function r(b){let y=o((v,k)=>Rr(v,k,b),`${n()} is ${b.join(" + ")}.`);return t.advance(),y}function a(b){let y=t.place.scene.choicesAt(t.place.row)[b-1];return y?r(y.names):
`There is no choice ${b} here.`}function s(){let b=o(Br,`${n()} is not a mention.`);return t.advance(),b}function l(){return te(t.row)?"This mention is not checked.":o(Pr,`${n()} is unchecked again.`)}
function c(b,y,v,k){let{rows:A}=t.place.scene,z=qr(A,b,y,v),C=z.filter((O,M)=>O!==A[M]).length;return b===y?"Nothing changed.":o(()=>z,`${k} ${y}: ${V(C,"mention")}.`)}function d(b,y){let{speakers:v}=t.
place.scene,[k,A]=v.includes(b)&&!v.includes(y)?[y,b]:[b,y];return c(k,A,0,`Merged ${k} into`)}function m(b){let{scene:y,row:v}=t.place,k=y.choicesAt(v).map(({names:z})=>z[0]),A=[...new Set([...k.slice(
1),...y.people])].filter(z=>z!==b);if(!A.length)return"Nobody else is in this scene.";e({question:`${b} is the same person as`,among:A,isClosed:!0,take:([z])=>d(b,z)})}function h(b){let{scene:y}=t.place;
if(y.speakers.includes(b))return`${b} speaks here, so change that name in the text.`;function v([A]){return A!==b&&y.people.includes(A)?d(b,A):(y.passColour(b,A),c(b,A,0,`Named ${b}`))}let k=p().filter(
A=>A!==b);e({question:`A name for ${b}, in this scene`,among:k,take:v})}function u(b){let{scene:y,row:v}=t.place,k=([z])=>c(b,z,v,`Split ${b}, from here on, into`),A=p().filter(z=>z!==b);e({question:`\
From here on, ${b} is`,among:A,suggestion:y.freshNameAt(v),take:k})}function p(){let{scene:b}=t.place,y=k=>k.rows.filter(({state:A})=>A==="checked").flatMap(A=>A.names),v=t.scenes.flatMap(k=>[...k.speakers,
...y(k)]);return[...new Set([...b.people,...v,...b.cast])]}let w=()=>e({question:`${n()} means`,among:p(),allowsSeveral:!0,take:r}),x=b=>()=>t.row.names.length===1?b(t.row.names[0]):Os,g=(b,y)=>y?`${b}\
ne: ${y}`:`There is nothing to ${b.toLowerCase()}.`,f=(b,y,v,k)=>({keys:b,shown:y,label:v,run:k,repeats:!0});return[{keys:["enter"," "],shown:"Enter",label:"accept",run:()=>r(t.row.names)},{keys:[..."\
123456789"],run:b=>a(Number(b))},{keys:["0"],shown:"0",label:"someone new",run:()=>r([t.place.scene.freshNameAt(t.place.row)])},{keys:["c"],shown:"C",label:"correct by name",run:w},{keys:["x","delete"],
shown:"X",label:"not a mention",run:s},{keys:["u"],shown:"U",label:"uncheck",run:l},{keys:["n"],shown:"N",label:"name the person",run:x(h)},{keys:["m"],shown:"M",label:"merge",run:x(m)},{keys:["s"],shown:"\
S",label:"split from here",run:x(u)},{keys:["z"],shown:"Z",label:"undo",run:()=>g("Undo",t.undo())},{keys:["y"],shown:"Y",label:"redo",run:()=>g("Redo",t.redo())},f(["arrowdown"],"\u2193","skip",()=>t.
advance(1)),f(["arrowup"],"\u2191","back",()=>t.back()),f(["arrowleft"],"\u2190","earlier mention",()=>t.moveInScene(-1)),f(["arrowright"],"\u2192","later mention",()=>t.moveInScene(1)),f(["pageup",","],
",","earlier scene",()=>t.moveByScene(-1)),f(["pagedown","."],".","later scene",()=>t.moveByScene(1))]}var[Kn,Ls,Ns]=[800,800,200];function Wr(t){let e=i(".context"),n=null;function o({scene:r,row:a}){let s=Math.floor(r.rows[a].end/Kn),l=n?.scene!==r||n.stretch!==s||n.count!==r.rows.length;l&&(n={scene:r,
stretch:s,count:r.rows.length,...Is(r,s,t)}),l&&$(e,n.pane);for(let[c,d]of n.mentions)Rs(r,c,d,a);Y(n.pane,n.mentions.get(a).words,void 0,n.pane.clientHeight/4)}return{node:e,show:o}}function Is(t,e,n){
let o=t.turnStarts,r=t.turnAt(Math.max(e*Kn-Ls,0)),a=Math.min(t.turnAt((e+1)*Kn+Ns),t.turns.length-1),[s,l]=[o[r],o[a+1]],c=[...t.rows.keys()].filter(p=>t.rows[p].end>s&&t.rows[p].end<=l),d=c.map(p=>({
start:t.rows[p].start-s,end:t.rows[p].end-s})),m={turns:t.turns.slice(r,a+1),mentions:d,people:t.looks},{pane:h,mentions:u}=X(m,p=>n({scene:t,row:c[p]}));for(let{button:p}of u)p.tabIndex=-1;return r>0&&
h.prepend(i("p.quiet.more",{},"The scene begins earlier: \u2190 goes back.")),a<t.turns.length-1&&h.append(i("p.quiet.more",{},"The scene goes on.")),{pane:h,mentions:new Map(c.map((p,w)=>[p,u[w]]))}}
function Rs(t,e,n,o){let{button:r,tag:a}=n,s=t.rows[e];if(r.setAttribute("aria-pressed",e===o),r.classList.toggle("in-chain",le(s)&&s.names.some(c=>t.rows[o].names.includes(c))),n.row===s)return;n.row=
s;let l={people:Object.fromEntries(s.names.map(c=>[c,t.lookOf(c)]))};ue(l,r,s.names),r.classList.toggle("muted",!le(s)),r.classList.toggle("open",te(s)),$(a,i("span.answer",{},`${q(l,s.names)}${te(s)?
"?":" \u2713"}`))}var Ps=9,Bs=200,be=t=>t.toLowerCase(),qs=t=>t.split(/\s+/).filter(Boolean).join(" ");function Hr(t,e){return e.find(o=>be(o)===be(t))??e.find(o=>/^\p{Lu}\S+ \p{Lu}/u.test(o)&&be(o).startsWith(`${be(t)}\
 `))}function js(t,{among:e,isClosed:n,allowsSeveral:o}){let r=(o?t.split("+"):[t]).map(qs).filter(Boolean),a=r.slice(0,-1).map(m=>Hr(m,e)??m),s=r.at(-1)??"",l=e.some(m=>be(m)===be(s)),c=e.filter(m=>`\
 ${be(m)}`.includes(` ${be(s)}`));return[...new Set([Hr(s,e),!n&&!l&&s,...c].filter(Boolean))].slice(0,Ps).map(m=>[...new Set([...a,m])])}function Ur(t,e){let{question:n,among:o,suggestion:r="",allowsSeveral:a}=t,
s=i("input",{type:"text",maxlength:Bs,autocomplete:"off",spellcheck:"false"}),l=i("ol.choices"),c=`Enter takes the marked one; Esc cancels.${a?" Join several people with +.":""}`,d=[],m=0;function h(){
let w=(x,g)=>{let f={type:"button",tabindex:-1,"aria-current":g===m,onclick:()=>e(x)},b=!o.includes(x.at(-1)),y=!s.value&&i("kbd",{},`${g+1}`);return i("li",{},i("button",f,y,x.join(" + "),b&&i("span.\
quiet",{},"new")))};$(l,d.length?d.map(w):i("li.quiet",{},"Nobody here is called that."))}function u(){[d,m]=[js(s.value,t),0],h()}function p(w){let x=!s.value&&/^[1-9]$/.test(w.key)&&d[w.key-1],g={ArrowDown:1,
ArrowUp:-1}[w.key];w.isComposing||!(x||g||w.key==="Enter"||w.key==="Escape")||(w.preventDefault(),w.key==="Escape"?e(null):g?(m=B(m+g,0,d.length-1),h()):(x||d[m])&&e(x||d[m]))}return s.value=r,s.addEventListener(
"input",u),s.addEventListener("keydown",p),u(),{field:s,node:i(".prompt",{},i("label",{},n,s),l,i("p.quiet",{},c))}}var Fs="input:not([type=radio], [type=checkbox]), textarea, select, [role=option], [role=listbox]",Ds="a, button, input, summary, [role=button]:not(.mention)";async function Kr(t,e){let n=new Dt(e,await We());
if(n.isEmpty)return $(t,i("p",{},"No mention was found. Under Try the models, you can add some.")),{};let o=_r(n,b),r=Wr(E=>f(()=>g(E))),[a,s]=[i("span.tally.number"),i("span.quiet.grows")],l=i("progr\
ess",{"aria-label":"Mentions checked"}),[c,d,m]=[i("div"),i("div"),i("p.said",{role:"status"})],h=H(Dr,n.orderName,E=>f(()=>n.orderBy(E)),{"aria-label":"Order"}),u=i(".labeller",{tabindex:-1},i(".bar",
{},h,l,a,s),i(".inspector",{},r.node,i(".detail",{},c,d,m)),i(".keys",{role:"group","aria-label":"Keys"},o.filter(({shown:E})=>E).map(A))),p=null,w=null,x=!1;function g(E){n.place=E}function f(E){p=null,
u.focus({preventScroll:!0}),$(d),I(m,E()??""),w??=requestAnimationFrame(y)}function b(E){p=Ur(E,L=>f(()=>L&&E.take(L))),$(d,p.node),p.field.focus({preventScroll:!0}),p.field.select()}function y(){w=null;
let{scene:E}=n.place,{checked:L,total:P}=n.progress;Object.assign(l,{max:Math.max(P,1),value:L}),I(a,L===P?`All ${P} checked.`:`${L} of ${P} checked`),I(s,`Scene ${E.index+1} of ${e.sceneCount}${E.title&&
`: ${E.title}`}`),r.show(n.place),$(c,Ws(n.place,e.model),!p&&Hs(n.place,k))}function v(E){return o.find(({keys:L})=>L.includes(E))}function k(E){f(()=>v(E)?.run(E))}function A({keys:E,shown:L="",label:P=""}){
return i("button",{type:"button",onclick:()=>k(E[0])},i("kbd",{},L),P)}function z(E){let[L]=E.composedPath(),P=_s(E),S=v(P);x||=P==="tab";let N=x&&L.matches(Ds)&&/^(enter| |arrow.*)$/.test(P);!S||p||N||
L.matches(Fs)||(E.preventDefault(),E.stopPropagation(),(S.repeats||!E.repeat)&&k(P))}function C({relatedTarget:E}){!p||!E||p.node.contains(E)||(p=null,$(d),w??=requestAnimationFrame(y))}function O(){x=
!1}let M=new AbortController,R={capture:!0,signal:M.signal};return addEventListener("keydown",z,R),addEventListener("pointerdown",O,R),d.addEventListener("focusout",C),$(t,u),u.focus({preventScroll:!0}),
y(),{close(){M.abort(),cancelAnimationFrame(w??0)}}}function _s({key:t="",ctrlKey:e,metaKey:n,altKey:o,shiftKey:r}){let a=t.toLowerCase();return a==="z"&&r&&(e||n)?"y":o||(e||n)&&a!=="z"&&a!=="y"?"":a}
function Gr(t,e){return e.map((n,o)=>[o>0&&" + ",i("span.person",{"--colour":t.lookOf(n).colour},n)])}function Ws({scene:t,row:e},n){let o=t.rows[e],{certainty:r,candidates:a}=t.guessAt(e),l=a.some(([
,m])=>m!==null)?`at ${_(r)}`:`by a lead of ${U(r)}`,c={proposed:`Not checked. ${n} proposes ${o.names.length>1?"several people":`this, ${l}`}.`,moved:"Not checked. This follows from a change of yours.",
checked:"Checked: this is your answer.",removed:"Give it an answer to make it one again."}[o.state],d=o.state==="removed"?"not a mention":[Gr(t,o.names),te(o)?"?":" \u2713"];return[i("h3",{},`\u201C${t.
wordsAt(e)}\u201D is `,d),i("p.quiet",{},c)]}function Hs({scene:t,row:e},n){let o=({names:r,chance:a},s)=>{let l=`${s+1}`,c=typeof a=="number"&&i("span.quiet.number",{},_(a));return i("li",{},i("butto\
n",{type:"button",tabindex:-1,onclick:()=>n(l)},i("kbd",{},l),i("span",{},Gr(t,r)),c))};return i("ol.choices",{},t.choicesAt(e).map(o))}function _t({label:t,last:e,milliseconds:n,show:o,moved:r}){let a,s=i("output.scrubber-name"),l=i("input",{type:"range",min:0,max:e,value:0,"aria-label":t,oninput:()=>{u(),m(l.valueAsNumber)}}),c=T("P\
lay",()=>a?u():h());c.classList.add("scrubber-play");function d(p){l.valueAsNumber=B(p,0,e),I(s,o(l.valueAsNumber)),l.setAttribute("aria-valuetext",s.textContent)}function m(p){d(p),r(l.valueAsNumber)}
function h(){m(l.valueAsNumber===e?0:l.valueAsNumber+1),I(c,"Pause"),a=setInterval(()=>l.valueAsNumber===e?u():m(l.valueAsNumber+1),n)}function u(){clearInterval(a),a=void 0,I(c,"Play")}return d(0),{node:i(
".scrubber",{},c,l,s),seek:p=>a||d(p),close:u}}var Gn="textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [role=combobox])",Us="a, button, canvas, input, select, summary, textarea, [role]:not([role=group], [role=ma\
in])",Ks="[role=combobox][aria-expanded=true], [role=option], [role=listbox]",He=!1;function Vn(t,e,n,{toggle:o,step:r,jump:a}){function s(m){let h=m.composedPath(),[u]=h;m.key==="Tab"?He=!0:u.matches(
"input")&&u.matches(Gn)&&m.key==="Enter"?He=!1:u.matches(Gn)&&/^\S$/.test(m.key)&&(He=!0);let p={ArrowRight:1,ArrowLeft:-1}[m.key];if((p?!r:m.key!==" ")||m.ctrlKey||m.metaKey||m.altKey)return;let w=h.
includes(t),x=w&&!u.matches("input, select");u.matches(Ks)||He&&u.matches(Us)&&!(p&&x)||p&&!w&&!n||(m.preventDefault(),m.stopPropagation(),!He&&(w||n)&&e.focus({preventScroll:!0,focusVisible:!1}),p?m.
shiftKey?a?.(p):r?.(p):o())}function l(m){He=m.composedPath()[0].matches(Gn)}let c=new AbortController,d={capture:!0,signal:c.signal};return window.addEventListener("keydown",s,d),window.addEventListener(
"pointerdown",l,d),()=>c.abort()}function Wt({node:t,seek:e,close:n}){let o=Vn(t,t,!1,{toggle:()=>t.querySelector(".scrubber-play").click()});return{seek:e,close(){o(),n()}}}var Ht="Arial, Helvetica, sans-serif",Gs=.9,dt=16;function Yr(t,{selector:e,name:n,title:o,guide:r}){$(t,de(t,n,()=>({layers:[...document.querySelectorAll(e)],title:o,guide:r}),r))}function de(t,e,n,o){
let r=$n(e,"the chart",()=>Vs(t,n()));return i(".chart-footer",{},i("p.quiet",{},o),i(".saving",{},i("span.quiet",{},"Save as"),r))}function Vs(t,{layers:e,title:n,guide:o}){let r=getComputedStyle(t),
a=i("g",{},e.map(Ys)),s=i("svg",{"font-family":Ht},a),l=Js(s,a),c=Vr(n,l.width,17,"bold"),d=Vr(o,l.width,13,"normal"),m=Math.ceil(l.width+2*dt),h=Math.ceil(c.height+l.height+d.height+2.5*dt),u=(p,w,x)=>i(
"g",{transform:`translate(${dt+w} ${dt+x})`},p);return i("svg",{width:m,height:h,viewBox:`0 0 ${m} ${h}`,"font-family":Ht,fill:r.color,color:r.color},i("rect",{width:m,height:h,fill:r.getPropertyValue(
"--st-background-color")||"white"}),u(c.node,0,0),u(a,-l.left,c.height-l.top),u(d.node,0,c.height+l.height+dt/2))}function Ys(t){let{left:e,top:n,width:o,height:r}=t.getBoundingClientRect(),a=t.cloneNode(
!0);a.removeAttribute("style"),a.removeAttribute("class");for(let[l,c]of Object.entries({x:e,y:n,width:o,height:r,overflow:"visible"}))a.setAttribute(l,c);let s=t.querySelectorAll("text");return a.querySelectorAll(
"text").forEach((l,c)=>{let d=getComputedStyle(s[c]);l.style.fontFamily=Ht,l.style.fontSize=`${Gs*Number.parseFloat(d.fontSize)}px`,l.closest("[clip-path]")?.removeAttribute("clip-path")}),a}function Js(t,e){
t.setAttribute("style","position: fixed; left: 0; top: 0; visibility: hidden; overflow: visible"),document.body.append(t);let n=[...e.children].map(({x:d,y:m,width:h,height:u})=>new DOMRect(d.baseVal.
value,m.baseVal.value,h.baseVal.value,u.baseVal.value)),o=[...e.querySelectorAll("text")].map(d=>d.getBoundingClientRect()),r=[...n,...o.filter(d=>d.width>0)];t.remove();let a=Math.min(...r.map(d=>d.left)),
s=Math.min(...r.map(d=>d.top)),l=Math.max(...r.map(d=>d.right)),c=Math.max(...r.map(d=>d.bottom));return{left:a,top:s,width:l-a,height:c-s}}function Vr(t,e,n,o){let r=Me(i("canvas"));r.font=`${o} ${n}\
px ${Ht}`;let a=[];for(let c of t.split(" ").filter(Boolean)){let d=`${a.at(-1)} ${c}`;a.length&&r.measureText(d).width<=e?a[a.length-1]=d:a.push(c)}let s=1.35*n,l=a.map((c,d)=>i("text",{y:n+d*s},c));
return{node:i("g",{"font-size":n,"font-weight":o},l),height:a.length*s}}var Ue=520,ne={top:30,height:340,padding:18},Xs=ne.top+ne.height+72,Zs=7.4,Jr="A dot is a mention; near dots are alike to the model. A label is what most of a cluster have in common.",Xr=t=>t?`After ${t}\
 ${t>1?"layers":"layer"}`:"Word embeddings";function Qr(t,e,n){let o=e.by==="word"?"word":"person",r=new Map(e.colours[o]),a=x=>r.get(e.points[o][x])??e.grey,s=i("p.pointed.quiet"),l=e.stages.map(x=>Qs(
x,e,a,m,n)),c=nl([...r,["Others",e.grey]]),d=0;function m(x){let{word:g,person:f,line:b}=e.points,y=x===null?null:`\u201C${g[x]}\u201D means ${f[x]}. ${b[x]}`;I(s,y??"Point at a dot to read its line a\
nd light its person; click to open its scene.");for(let v of l)v.light(k=>x===null||f[k]===f[x])}let h=_t({label:"Encoder layer",last:e.stages[0].steps.length-1,milliseconds:1600,show(x){d=x;for(let g of l)
g.show(x);return Xr(x)},moved:n.moved}),p=H([["person","Colour by person"],["word","Colour by word"]],o,x=>n.send("dots",x),{"aria-label":"Colour"}),w=()=>({layers:[...l.map(x=>x.node),...c],title:`Do\
 mentions group by word, or by person? ${e.model}: ${Xr(d).toLowerCase()}`,guide:Jr});return m(null),$(t,i(".layer-view",{"--height":e.height??"calc(100vh - 10rem)"},i(".layer-bar",{},h.node,p),i(".la\
yer-panels",{},l.map(x=>x.node)),i(".layer-key",{},c),s,de(t,"entityscope-layers",w,Jr))),Wt(h)}function Qs(t,e,n,o,r){let a=e.points.id.map((u,p)=>i("circle.dot",{r:3.6,fill:n(p),onpointerenter:()=>o(
p),onpointerleave:()=>o(null),onclick:()=>r.send("open",{scene:u.replace(/-[^-]*$/,""),mention:u})})),s=i("text",{y:20,"font-size":18,"font-weight":700}),[l,c]=[i("g.cluster-labels"),i("g.shares")],d=i(
"svg",{viewBox:`0 0 ${Ue} ${Xs}`,role:"img","font-size":15,fill:"currentColor"},s,i("rect",{y:ne.top,width:Ue,height:ne.height,rx:6,fill:"#808080","fill-opacity":.08}),i("g",{},a),l,c);function m(u){let p=t.
steps[u];I(s,p.title??t.title);let w=Zr(p.x,ne.padding,Ue-ne.padding),x=Zr(p.y,ne.top+ne.height-ne.padding,ne.top+1.5*ne.padding);a.forEach((b,y)=>{b.setAttribute("cx",w(p.x[y])),b.setAttribute("cy",x(
p.y[y]))}),$(l,el(p.clusters.map(({x:b,y,text:v})=>({x:w(b),y:x(y),text:v})))),$(c,tl(p.shares,e.neighbours));let{word:g,person:f}=p.shares;d.setAttribute("aria-label",`${t.title}: ${g}% of neighbours\
 share a word, and ${f}% a person.`)}function h(u){a.forEach((p,w)=>{p.setAttribute("opacity",u(w)?.85:.12)})}return{node:d,show:m,light:h}}function Zr(t,e,n){let[o,r]=[Math.min(...t),Math.max(...t)];
return a=>Math.round(10*(e+(a-o)/(r-o||1)*(n-e)))/10}function el(t){let e=[];for(let{x:n,y:o,text:r}of t){let a=Zs*r.length/2+4,s={x:Math.min(Math.max(n,a),Ue-a),y:o-12,half:a,text:r},l=c=>Math.abs(c.
x-s.x)<c.half+a&&Math.abs(c.y-s.y)<19;e.some(l)||e.push(s)}return e.map(({x:n,y:o,half:r,text:a})=>[i("rect",{x:n-r,y:o-14,width:2*r,height:19,rx:4,fill:"white","fill-opacity":.8}),i("text",{x:n,y:o,"\
text-anchor":"middle","font-weight":600,fill:"#222"},a)])}function tl(t,e){let n=ne.top+ne.height+20,[o,r]=[175,Ue-225],a=(s,l,c)=>[i("text",{y:c},s),i("rect",{x:o,y:c-11,width:r,height:12,"fill-opaci\
ty":.12}),i("rect",{x:o,y:c-11,width:r*l/100,height:12,"fill-opacity":.7}),i("text.share",{x:Ue,y:c,"text-anchor":"end","font-weight":700},`${Math.round(l)}%`)];return[i("text",{y:n},`Of a mention's ${e}\
 nearest neighbours, these`),a("are the same word",t.word,n+22),a("mean the same person",t.person,n+44)]}function nl(t){return t.map(([e,n])=>i("svg",{width:22+6.8*e.length,height:20,fill:"currentColo\
r","font-size":14},i("circle",{cx:6,cy:10,r:5,fill:n}),i("text",{x:15,y:15},e)))}var ol={width:340,height:270,left:50,right:22,top:14,bottom:46},Yn="The error falls with training",ei="Dots are saved weights; the ring is on view. Early updates are spread out (a square-root scale).",
rl=.6;function ti(t,e,n){let{frames:o}=e,[r,a]=[i("tbody"),i("p.learned-reply",{role:"status"})],s=sl(o),l=_t({label:"Training",last:o.length-1,milliseconds:700,show(h){let u=o[h];return $(r,il(e,u)),
$(a,al(e,u)),s.mark(u),u.step?`After ${u.step.toLocaleString("en")} updates`:"Before training"},moved:n.moved}),c=e.slots.map(([h,u])=>i("th",{scope:"col","--colour":u},h)),d=i("table",{},i("thead",{},
i("tr",{},i("th",{},"After reading"),c)),r),m=()=>({layers:[s.node],title:Yn,guide:ei});return $(t,l.node,i(".learning",{},i("div",{},i(".slots-table",{tabindex:0,role:"group","aria-label":"What each \
slot holds"},d),a,i("p.quiet",{},"A column is a slot, and a cell is the word nearest to what it holds: blurred if it is not near, a dash if nothing is written yet. Colour shows how far the slot's gate\
 opened for that sentence.")),i("div",{},i("h4",{},Yn),s.node,de(t,"entityscope-learning",m,ei)))),Wt(l)}function il({sentences:t,slots:e},{words:n,cosines:o,gates:r}){let a=(s,l)=>{let[c,d]=[o[s][l],
r[s][l]],m=B(1-c/rl,0,1),h={"--colour":e[l][1],"--gate":d,"--blur":m};return i("td",{...h,title:`Cosine ${c}, gate ${d}`},n[s][l]?i("span",{},n[s][l]):"\u2013")};return t.map((s,l)=>i("tr",{},i("th",{
scope:"row"},s),e.map((c,d)=>a(l,d))))}function al({question:t,answer:e},{reply:[n,o],error:r}){let s=n.toLowerCase()===e?.toLowerCase()?i("span.right",{},"\u2713"):i("span.wrong",{},`\u2717 (${e})`);
return[`${t} `,i("strong",{},n),` (${_(o)}${o<.5?", a guess":""}) `,e!==null&&s,i("br"),i("span.quiet",{},`Of all the held-out questions, these weights get ${(100-r).toFixed(1)}% right.`)]}function sl(t){
let{width:e,height:n,left:o,right:r,top:a,bottom:s}=ol,l=t.at(-1).step,c=f=>o+Math.sqrt(f/l)*(e-o-r),d=f=>a+(1-f/100)*(n-a-s),m=({step:f,error:b})=>({cx:c(f),cy:d(b)}),h=[0,25,50,75,100].map(f=>[i("li\
ne",{x1:o,x2:e-r,y1:d(f),y2:d(f),stroke:"#808080",opacity:.3}),i("text",{x:o-6,y:d(f)+4,"text-anchor":"end"},`${f}`)]),u=t.filter((f,b)=>b%5===0).map(({step:f})=>i("text",{x:c(f),y:d(0)+20,"text-ancho\
r":"middle"},`${f}`)),p=t.map(f=>`${c(f.step)},${d(f.error)}`).join(" "),w=i("circle",{r:8,fill:"none",stroke:"#D55E00","stroke-width":3}),x=i("svg.curve",{viewBox:`0 0 ${e} ${n}`,role:"img","aria-lab\
el":Yn,"font-size":14,fill:"currentColor"},h,u,i("text",{x:(o+e-r)/2,y:n-4,"text-anchor":"middle"},"Updates to the weights"),i("text",{transform:`translate(13 ${d(50)}) rotate(-90)`,"text-anchor":"mid\
dle"},"Validation error (%)"),i("polyline",{points:p,fill:"none",stroke:"#4f83d9","stroke-width":2}),t.map(f=>i("circle",{r:3,fill:"#4f83d9",...m(f)})),w);function g(f){for(let[b,y]of Object.entries(m(
f)))w.setAttribute(b,String(y))}return{node:x,mark:g}}function Ut([t,,e],n,o){let r=n[e];return i(o?"mark.meant":"span.meant",{"--colour":r?.colour,title:r?.label},t)}function Jn(t,e){return t.map(([n,o])=>i("span.share",{"--colour":e,"--share":`${o}%`},
n,i("small.number",{},`${o}%`)))}function Kt({place:t,scene:e,slots:n},{isLive:o},r,a=null){let s=c=>c.name===a?0:1,l=n.toSorted((c,d)=>s(c)-s(d)).map(c=>i("li",{},Z(c),i(".chips",{},Jn(c.words,c.colour))));
return i("aside.card.memory",{},i("h4",{},"The memory as it stood"),i("p.quiet",{},`At the end of ${t}. A slot is a blend of the mentions that were written to it.`),i("ol",{tabindex:0,"aria-label":"Sl\
ots"},l),o&&T("Play it in Memory",()=>r.send("memory",{scene:e})))}var Gt=150,ni={live:"The show's words are a download: press the button at the foot of the page.",site:"This site has the show's counts, and none of its words. The full app shows the lines."};function Ke(t,e,n,o,r=null){
let{rows:a,page:s,people:l}=t.lines,c=y=>zo(y,e,t),d=T("Close",()=>e.select({part:t.keepsPart?e.part:null})),m=(...y)=>i("section.card.lines",{"aria-live":"polite"},i("header",{},i("h4",{},o),d),r,y);
if(!a)return m(i("p.quiet",{},t.isLive?ni.live:ni.site));let h=t.isLive?a:a.filter(y=>y.events.some(c)),{total:u=h.length,skip:p=e.skip<u?e.skip:0}=t.lines,w=t.isLive?a:h.slice(p,p+s);function x({scene:y,
token:v,place:k,speakers:A,pieces:z,events:C}){let O=new Set(C.filter(S=>c(S)&&S[3]).map(S=>S[6])),M=cl(z,O).map(S=>typeof S=="string"?S:Ut(S,l,!0)),R=()=>e.open({view:"read",scene:y,token:v}),E=()=>n.
send("memory",{scene:y,token:v}),L=[i("button.link",{type:"button",onclick:R},`Read it: ${ll(o,k)}`),t.isLive&&i("button.link",{type:"button",onclick:E},"In Memory")],P=A.map(S=>Z(l[S]));return i("li",
{},i(".by",{},P),i("div",{},i("p",{},M),i(".chips",{},L)))}let g=(y,v,k)=>T(y,()=>e.change({skip:v||null}),{disabled:k?null:"","data-key":y}),f=u>s&&[g("Earlier",Math.max(p-s,0),p>0),g("Later",p+s,p+s<
u)],b=u>s?`${K(p+1)} to ${K(p+w.length)} of `:"";return m(i("ol",{tabindex:0,"aria-label":"Lines"},w.map(x)),i("footer.chips",{},f,i("span.quiet",{},`${b}${ye(u,"line")}`)))}function ll(t,e){let[,n,o]=e.
match(/^(.*), (scene \d+)$/)??[];return n&&t.endsWith(n)?o:e}function cl(t,e){let n=r=>typeof r=="string"?r:r[0],o=[""];for(let r of t)typeof r!="string"&&e.has(r[1])?o.push(r,""):o[o.length-1]+=n(r);
return o.map((r,a)=>{if(typeof r!="string"||r.length<=2.5*Gt)return r;let s=r.slice(0,o.length===1?2*Gt:Gt).replace(/\s\S*$/,""),l=r.slice(-Gt).replace(/^\S*\s/,"");return`${a>0||o.length===1?`${s} `:
""}\u2026${a<o.length-1?` ${l}`:""}`})}function Ge({by:t,who:e,how:n,called:o=""},r){let a={face:" to their face",back:" behind their back"}[n]??"";return o?`${r(t)} calls ${r(e)} \u201C${o}\u201D`:`${r(
t)} mentions ${r(e)}${a}`}var dl=["face","back"],Vt=-1,[pl,ml]=[11,.02],hl={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]},ul="An arrow runs from the speaker to the person whom they mention, and is wider for\
 more mentions, each ring to its own scale. Click an arrow or a number for its lines.",fl="A mention is to their face if it is a \u201Cyou\u201D, or if a line by them or to them is within about 150 words. Narra\
tion is not counted.";function oi(t,e,n){let o=Le(e,n),r=o.part!==null&&o.part<e.labels.length?o.part:Vt,a=r===Vt?null:r,s=e.counts.filter(f=>f[0]===r),l=f=>e.people.find(b=>b.name===f)?.label??f,c=dl.
map((f,b)=>{let y=e.people.map(()=>e.people.map(()=>0));for(let C of s)y[C[1]][C[2]]=C[3+b];let v=(C,O)=>({by:e.people[C].name,who:e.people[O].name,how:f}),k={counts:y,how:f,most:e.most[r]?.[b]??1,open:(C,O)=>o.
select({...v(C,O),part:a}),isOpen:(C,O)=>Object.entries(v(C,O)).every(([M,R])=>o[M]===R),say:(C,O)=>`${Ge(v(C,O),l)}: ${K(y[C][O])}`},A=K(y.flat().reduce((C,O)=>C+O,0)),z=i("h4",{},e.headings[b],i("sp\
an.quiet.number",{},` ${A} mentions`));return i("section.card.side",{},z,gl(e,k),wl(e.people,k))}),d=[[Vt,`Every ${e.unit}`],...e.labels.map((f,b)=>[b,f])],m=f=>o.change({part:f===Vt?null:f,skip:null}),
[h,u]=e.totals[r]??[0,0],p=h>0&&`These people mention each other ${K(h)} times: ${_(u/h)} by name, and the rest by a pronoun or a description.`,w=o.how!==null&&o.by&&o.who&&e.lines,x=a===null?"":`, in\
 ${e.labels[r]}`,g=i(".whole",{},i("header.chips.top",{},i("h3",{},"Who talks about whom"),e.labels.length>1&&H(d,r,m,{"aria-label":`Which ${e.unit}`,"data-key":"part"}),i("span.added",{},p," ",e.trust?.
brief)),i("p.quiet",{},ul),i(".sides",{},c),w&&i(".opened",{},Ke({...e,keepsPart:!0},o,n,Ge(o,l)+x)),e.trust&&bl(e.trust));return Ne(t,n,o,g)}function gl({people:t,ring:e},{counts:n,most:o,open:r,isOpen:a,
say:s}){let c=n.flatMap((u,p)=>u.map((w,x)=>({count:w,speaker:p,person:x}))).filter(({count:u})=>u>ml*o).sort((u,p)=>u.count-p.count),d=c.map(({count:u,speaker:p,person:w})=>{let{path:x,tip:g}=e.arrows[p][w],
f=Math.max(pl*u/o,.7);return i(a(p,w)?"g.arrow.chosen":"g.arrow",{"--colour":t[p].colour,onclick:()=>r(p,w)},i("title",{},s(p,w)),i("path.reach",{d:x}),i("path.shaft",{d:x,"stroke-width":f}),i("path.h\
ead",{d:e.head,transform:`${g} scale(${3.5+.75*f})`}))});function m(u){c.forEach(({speaker:p,person:w},x)=>{d[x].classList.toggle("dim",u!==null&&u!==p&&u!==w)})}let h=e.seats.map(({x:u,y:p,words:w,left:x,
rows:g,anchor:f},b)=>i("g.seat",{onpointerenter:()=>m(b),onpointerleave:()=>m(null)},i("circle",{cx:u,cy:p,r:e.radius,fill:t[b].colour}),w.map((y,v)=>i("text",{x,y:g[v],"text-anchor":f},y))));return i(
"svg.ring",{viewBox:`0 0 ${e.width} ${e.height}`,"aria-hidden":!0},d,h)}function wl(t,{counts:e,how:n,most:o,open:r,isOpen:a,say:s}){let l=e.map((p,w)=>p.map((x,g)=>{if(!x)return null;let f=A=>c(A,w,g),
b={"aria-label":s(w,g),title:s(w,g)},y={"aria-pressed":a(w,g),"data-key":`${n} ${w} ${g}`},v={"--colour":t[w].colour,"--shade":_(.08+.57*x/o)};return i("button.number",{...{type:"button",tabindex:-1,onclick:()=>r(
w,g),onkeydown:f},...b,...y,...v},x)}));function c(p,w,x){let g=hl[p.key];if(!g)return;p.preventDefault(),t.map((b,y)=>l[w+g[0]*(y+1)]?.[x+g[1]*(y+1)]).find(Boolean)?.focus()}let d=l.flat().filter(p=>p!==
null);(d.find(p=>p.ariaPressed==="true")??d[0])?.setAttribute("tabindex","0");let m=t.map(p=>i("th",{scope:"col"},i("span",{},p.label))),h=t.map((p,w)=>{let x=l[w].map((g,f)=>i(f===w?"td.self":"td",{},
g));return i("tr",{},i("th",{scope:"row",title:p.label},Z(p)),x)}),u=i("td.corner.quiet",{},i("div",{},"Mentions \u2192"),i("div",{},"\u2193 Speaker"));return i(".matrix",{},i("table",{},i("tr",{},u,m),
h))}function bl({texts:t,rows:e}){let n=t.map(()=>["All mentions","Names only"].map(a=>i("th",{scope:"col"},a))),o=t.map(a=>i("th",{scope:"colgroup",colspan:2},a)),r=e.map(([a,...s])=>{let l=s.map(c=>i(
"td.number",{},`${c}%`));return i("tr",{},i("th",{scope:"row"},a),l)});return i("section.card.trust",{},i("h4",{},"How far can these counts be trusted?"),i("table",{},i("tr",{},i("td"),o),i("tr",{},i(
"td"),n),r),i("p.quiet",{},"Reader's network beside the one from the right answers, cell by cell, on two texts that it did not train on. ","Errors can cancel within a cell, so a count is surer than an\
y one line behind it. ",fl))}var xl="An underlined word has its person's colour, and a small name says whom a pronoun means.",vl=" \u2713 agrees with the right answer, and after \u2717 stands the right one.",ri=/^['’]\p{L}+/u;function ii(t,e,n){
let{people:o,paragraphs:r,scene:a,isLive:s}=e,l=s?e.token:Number(n.address().token??Number.NaN),c=l===null?-1:r.findLastIndex(({start:f})=>f<=l),d=r.some(({label:f})=>f);function m({speakers:f,label:b,
pieces:y},v){let k=new Map,A=y.map((C,O)=>{if(typeof C=="string")return O>0?C.replace(ri,""):C;let M=typeof y[O+1]=="string"?y[O+1]:"";return[Ut(C,o,!1),M.match(ri)?.[0],kl(C,o,k)]}),z=f.length?f.map(
C=>yl(o[C],b)):b;return i(v===c?"li.asked":"li",{},i(".by",{},z),i("p",{},A))}let h=r.some(({pieces:f})=>f.some(b=>Array.isArray(b)&&b.length>4)),u=r.map(m),w=i(d?"ol.passage":"ol.passage.prose",{tabindex:0,
"aria-label":"The text"},u),x=()=>n.send("scenes",{scene:a,token:l}),g=i("section.card.reading",{},e.setting&&i("p.setting",{},e.setting),w,i("footer.chips",{},s&&T("Compare the models in Scenes",x),i(
"span.quiet",{},xl,h&&vl)));$(t,i(".whole.beside",{},g,e.memory.slots.length>0&&Kt(e.memory,e,n))),c>=0&&(w.scrollTop=u[c].offsetTop-60)}function yl(t,e){return Z(!t.isNamed&&e?{...t,label:e}:t)}function kl([
,,t,e,n,o],r,a){let s=e==="you"||e==="he or she"||e==="description"&&r[t].isNamed,l=t!==""&&(o===!1||s&&a.get(e)!==t);return a.set(e,t),[l&&i("small.tag",{"--colour":r[t].colour},r[t].label),o===!0&&i(
"small.right",{title:n},"\u2713"),o===!1&&i("small.wrong",{},t?`\u2717 ${n}`:`\u2717 missed: ${n}`),o===null&&i("small.quiet",{},` (labelled ${n})`)]}var $l=[["speaks","speaks","lines spoken"],["spoken_to","to","lines spoken to them"],["spoken_of_while_absent","back","mentions while absent"]],zl={speaks:"speaks",to:"is spoken to",back:"is spoken of\
 while absent"},Sl="The model gives these to this person too, and so they are in the counts. Each is rare and unlike their usual names: a nickname, or else a mistake.";function ai(t,e,n){let{person:o,
people:r,counts:a}=e,s=Le(e,n),l=f=>r[f]?.label??f,c=(f,...b)=>i("section.card",{},i("h4",{},f),b),d=i("p.quiet",{},"Nobody, in this text.");function m(f,b,y,...v){let k={by:null,called:null,...b},z={
"aria-pressed":Object.entries(k).every(([C,O])=>s[C]===O),"data-key":JSON.stringify(k)};return i(f,{type:"button",onclick:()=>s.select(k),...z,...y},v)}function h(f,b){let y=Math.max(...f.map(([,A,z])=>A+
z)),v=f.map(([A,...z])=>{let C=["face","back"].map((O,M)=>{let R={...b(A),how:O},E=`${Ge(R,l)}: ${K(z[M])}`,L={"--length":_(z[M]/y),"aria-label":E,title:E};return z[M]>0&&m(`button.number.${O}`,R,L,K(
z[M]))});return i("li",{},Z(r[A]),i(".stack",{},C))}),k=i("p.quiet",{},"In blue, to their face. In grey, behind their back.");return f.length?[i("ol.rows",{},v),k]:d.cloneNode(!0)}let u=$l.map(([f,b,y])=>m(
"button.figure",{who:o,how:b},{},i("b.number",{},K(a[f])),y)),p=e.called.map(([f,b])=>{let y=b.map(([v,k])=>m("button.chip",{who:o,by:f,called:v,how:"about"},{},v,i("b",{},K(k))));return i("li",{},Z(r[f]),
i(".chips",{},y))}),w=s.how!==null&&s.who&&e.lines,x=()=>s.by?Ge(s,l):`${l(s.who)} ${zl[s.how]??""}`,g=i(".whole",{},i("header.profile",{"--colour":r[o].colour},i("div",{},i("h3",{},o),e.first&&i("p.q\
uiet",{},`First comes up in ${e.first}.`),i(".chips",{role:"group","aria-label":"Their names"},e.names.map(si)),e.doubtful.length>0&&Al(e)),i(".figures",{},i(".figure",{},i("b.number",{},K(a.mentions)),
"mentions in all"),u)),i(".cards",{},c("Who speaks of them most",h(e.ofThem,f=>({by:f,who:o}))),c("Whom they speak of most",h(e.byThem,f=>({by:o,who:f})))),w&&i(".opened",{},Ke(e,s,n,x())),i(".cards",
{},c("What they are called, and by whom",p.length?i("ol.rows",{},p):d),e.slot?.length>0&&c("Their slot in words, as the text goes on",El(e,s))));return Ne(t,n,s,g)}var si=([t,e])=>i("span.chip",{},t,i(
"b",{},K(e)));function Al({doubtful:t,doubtfulMentions:e,isLive:n}){return i("details.method.quiet",{},i("summary",{},`${ye(e,"mention")} by a name that may be somebody else's`),i("p",{},Sl,n&&" \u201CCorr\
ect\u201D splits one off."),i(".chips",{},t.map(si)))}function El({slot:t,people:e,person:n,unit:o},r){let a=t.map(({place:s,scene:l,words:c})=>{let m=i("button.link",{type:"button",onclick:()=>r.open(
{view:"read",scene:l}),title:s},s.split(":")[0]);return i("li",{},m,i(".chips",{},Jn(c,e[n].colour)))});return[i("ol.rows.long",{},a),i("p.quiet",{},`The mentions that make up Reader's slot for them, \
when they are last seen in each ${o}.`)]}var Yt="A gate is how strongly the step writes to a slot. ",Ae={makeup:{column:"Mentions held, and how much",key:"Each word is a mention that was written to the slot, with the share of the value that \
it still makes up.",held:"how much its slot holds",method:`${Yt}Each write moves the value part of the way towards the mention, so the value is a weighted mix of the mentions written to it. The shares\
 are those weights, worked out from the model's own gates. The four largest are named, the latest first, if they reach 2%.`},nearest:{column:"Characters and words nearest to its value",key:"Beside eac\
h character and word is its cosine with the slot's value.",held:"how far its value is from its key",method:`${Yt}A value starts as its character's key. The figures are cosines between the value and th\
e two nearest characters' keys, and then the two nearest words. A word stands for the mean of the queries that it makes where it is a mention, anywhere in this scene.`},words:{column:"What it holds",key:"\
What a slot holds is decoded from the weights.",method:`${Yt}A slot is read as the answer nearest to its value or, in a yes-or-no task, as what that slot alone says yes to. It is read only once a gate\
 of 0.25 has written to it. Attention is the weight that the question would give the slot, were it asked here.`},vector:{column:"Its value, over its change",key:"This run does not say what a value is \
made of, so only its distance from its start is given.",held:"how far its value has moved",method:`${Yt}This run does not say what a value is made of, so its numbers are shown.`}};function Jt({kind:t,
inherited:e}){return e?"Mentions held (dashed: in earlier scenes)":Ae[t].column}function Xt(t,e,n){return n<t.slots[e].opened?"not open yet":n>=t.slots[e].closed?"let go: long absent":t.kind==="vector"||
t.picks(e,n)[0]>=0?"":t.at("held",e,n)>=.005?"next to nothing":t.slots[e].frozen?"empty, and frozen":"empty"}function Zt(t,e,n){if(t.kind==="vector")return[{words:"moved",figure:U(t.at("moved",e,n)),strength:0}];
let o=Xn(t,t.picks(e,n),t.amounts(e,n));if(t.kind!=="makeup")return o;let r=t.amounts(e,n).reduce((s,l)=>s+l),a=t.at("held",e,n)-r;return o.length&&a>=.005?[...o,{words:"others",figure:_(a),strength:0}]:
o}function Xn(t,e,n){let o=(r,a)=>{let[s,l]=[t.labels[r],n[a]],c=r<t.inherited;return t.kind==="makeup"?{words:`\u201C${s}\u201D`,figure:_(l),strength:Math.sqrt(l),isInherited:c}:t.kind==="nearest"?{words:s,
figure:U(l),strength:Math.max(l,0)**3*.7}:{words:s,figure:"",strength:.6}};return[...e].filter(r=>r>=0).map(o)}function Qt({script:t,people:e}){return Math.max(...e.map(n=>t.people[n].label.length),6)}var li=19,Cl=20;function Zn(t){if(t.story)return[{mark:"dot",brief:"written: the larger, the wider the gate",inWords:"A dot is a write: the larger, the wider the gate. Beside it is what the slot then \
holds."}];let e=Ae[t.kind]?.held;return[{mark:"bar",brief:"speaks",inWords:"A thick line: the person speaks."},{mark:"dot",brief:"is mentioned, says the model",inWords:"A dot: the model takes a mentio\
n to mean them."},e&&{mark:"hill",brief:e,inWords:`Shading, from none to all: ${e}.`}].filter(Boolean)}function Qn(t,e,{width:n,indent:o,row:r,font:a,longestName:s=1/0}){let{script:l,steps:c}=t,d=g=>o+
(n-o)*g/c.length,m=g=>d(g+.5),h=yt(l,e),u=t.people.map((g,f)=>{let{colour:b,label:y}=l.people[g],v=e.slotOf(g),k=y.length>s?`${y.slice(0,s-1)}\u2026`:y,A=B(e.slots[v]?.opened??0,0,c.length),z=B(e.slots[v]?.
closed??c.length,A,c.length),C=e.story?Ll(e,v,m,r,a):[v>=0&&i("path.held",{d:Tl(e,v,d,.75*r),"fill-opacity":.3}),i("path.speaks",{d:Ml(h,g,d),stroke:b,"stroke-width":r/4.5}),Ol(l,e,g,m,r)],O=i("g.life",
{transform:`translate(0 ${(f+1)*r-2})`,fill:b},i("text",{y:a/4,"font-size":a,fill:"currentColor"},k),i("path",{d:`M${d(A)} 0H${d(z)}`,stroke:b,"stroke-opacity":.5}),C);return he(O,[g])}),p=t.people.length*
r+1.4*a,w={y:p,"font-size":.85*a,fill:"currentColor","fill-opacity":.75},x=[i("text",{x:o,...w},`${t.unit} ${t.firstStep}`),i("text",{x:n,"text-anchor":"end",...w},`${t.unit} ${t.firstStep+c.length-1}`)];
return{nodes:[u,x],height:p+4,middle:m}}function Tl(t,e,n,o){let r=Array.from({length:t.steps},(a,s)=>`V${(-o*B(t.at("held",e,s),0,1)).toFixed(1)}H${n(s+1).toFixed(1)}`);return`M${n(0)} 0${r.join("")}\
V0Z`}function Ml(t,e,n){let o=a=>t[a]?.includes(e);return t.map((a,s)=>o(s)?(o(s-1)?"":`M${n(s)} 0`)+(o(s+1)?"":`H${n(s+1)}`):"").join("")}function Ol(t,e,n,o,r){let a=({names:c,slot:d})=>d===n||c.includes(
n),s=t.mentions.filter((c,d)=>a(e.answers[d])),l={r:2+r/11,stroke:"currentColor","stroke-opacity":.9};return s.map(({end:c,mention:d})=>i("circle.mentioned",{cx:o(c-1),...l},i("title",{},d)))}function Ll(t,e,n,o,r){
let a=n(1)-n(0)>5.5*r;return Array.from({length:t.steps},(s,l)=>{let c=o/3.2*Math.sqrt(B(t.at("gate",e,l)/t.gateLimit,0,1)),[d]=t.picks(e,l),m=d>=0&&(l===0||d!==t.picks(e,l-1)[0]),h={x:n(l)-o/2.5,y:-3,
"text-anchor":"end","font-size":.9*r,fill:"currentColor"};return[i("circle",{cx:n(l),r:c}),a&&m&&i("text",h,t.labels[d])]})}function ci(t,e,n){let o=i("svg",{role:"img","aria-label":`${e.title}: a lin\
e for each person across the scene`}),r=i(".ahead"),a=i(".chart",{onpointerdown:c,onpointermove:w=>w.buttons&&c(w)},o,r),s=w=>0,l=0;function c(w){let x=w.clientX-a.getBoundingClientRect().left,g=s(1)-
s(0);x>=s(0)-g&&n(Math.round((x-s(0))/g))}function d({step:w}){l=w,r.style.translate=`${s(w)}px`}function m(w){let x=w<480?12:Cl,g=7*Math.min(Qt(t),x)+14,f=Qn(t,e,{width:w-6,indent:g,row:li,font:13,longestName:x});
s=f.middle,$(o,f.nodes),d({step:l})}o.setAttribute("height",String((t.people.length+1.2)*li)),new ResizeObserver(([{contentRect:w}])=>w.width&&m(w.width)).observe(a);let h=Zn(e).map(({mark:w,brief:x})=>i(
`span.mark.${w}-mark`,{},x)),u=t.leftOut?.length>0&&i("span",{},`${t.leftOut.length} more not on view`),p=i("strong",{},t.runs.length>1?e.title:"Storyline");return{node:i("figure.storyline",{},i("figc\
aption.quiet",{},p,h,u),a),update:d}}var di=48,pt=21,en=110;function pi({script:t,people:e}){return Math.max(0,...e.map(n=>re(t.people[n].label,pt,700)))}function mi(t,e){let n={width:we,indent:pi(t)+24,row:52,font:pt},{nodes:o,height:r}=Qn(
t,e,n),a=Zn(e).map(({inWords:s})=>s);return it({title:`${e.title}: the storyline`,subtitle:t.script.title,body:{nodes:o,height:r},key:a.join(" ")})}function hi(t,e,n){let o=pi(t)+56,r=o+en+84,a=e.slots.
map(({name:c},d)=>{let{colour:m,label:h}=t.script.people[c],u=e.at("gate",d,n),p={x:o,y:-15,height:16,rx:3},w=Xt(e,d,n);return i("g",{transform:`translate(0 ${(d+1)*di+12})`},i("circle",{cx:8,cy:-7,r:8,
fill:m}),ie(h,26,0,pt,{weight:700}),i("rect",{...p,width:en,fill:"#e8eaee"}),i("rect",{...p,width:en*Math.min(Math.max(u,0)/e.gateLimit,1),fill:m}),ie(U(u),o+en+10,0,18),w?ie(w,r,0,18,{fill:je}):Nl(Zt(
e,d,n),r,m))}),l=[["Slot",0],[`Gate, 0 to ${e.gateLimit}`,o],[Jt(e),r]].map(([c,d])=>ie(c,d,16,17,{fill:je}));return it({title:`${e.title}: the memory at ${t.unit} ${t.firstStep+n}`,subtitle:e.sentences[n],
body:{nodes:[l,a],height:(a.length+1)*di-12},key:`${t.script.title}. A gate is how strongly this step writes to a slot. ${Ae[e.kind].key} ${e.overall}`})}function Nl(t,e,n){let o=0,r=t.map(({words:a,figure:s,
strength:l,isInherited:c})=>{let d=`${a} ${s}`.trim(),m=re(d,pt)+22,h=i("rect",{x:o,y:-24,width:m,height:34,rx:7,fill:n,"fill-opacity":.06+.4*l,stroke:c?je:null,"stroke-dasharray":c?"4 3":null}),u=ie(
d,o+11,0,pt);return o+=m+8,[h,u]});return i("g",{transform:`translate(${e}) scale(${Math.min((we-e)/o,1)})`},r)}var Il=[1,4,15,60],Rl=[1,3,10];function ui(t,e,{toggle:n,step:o,jump:r,seek:a,set:s},l){let c=(b,y,v)=>T(b,v,{"aria-label":y,title:y}),d=i("button.action.play",{type:"button",title:"Space",onclick:n}),
m={type:"range",min:0,max:t.steps.length-1,"aria-label":"Position"},h=i("input.scrubber",{...m,oninput:()=>a(Number(h.value))}),u=i("span.number.position"),p=Il.map(b=>[b,`${b} a second`]),w=Rl.map(b=>[
b,b>1?`\xD7${b}`:"off"]),x=b=>s({raw:b.target.checked}),g=i("input",{type:"checkbox",checked:e.raw?"":null,onchange:x});return{node:i(".bar",{},d,c("\u2190",`Previous ${t.unit}`,()=>o(-1)),c("\u2192",
`Next ${t.unit}`,()=>o(1)),t.script.mentions.length>0&&[c("\u21E4","Previous mention",()=>r(-1)),c("\u21E5","Next mention",()=>r(1))],h,u,H(p,e.speed,b=>s({speed:b}),{"aria-label":"Speed"}),Oe("Number\
s",i("label",{},g,"Show the raw vectors"),i("label",{},i("span.grows",{},"Magnify their change"),H(w,e.zoom,b=>s({zoom:b})))),l),update({step:b,playing:y}){h.value=b,I(d,y?"Pause":"Play"),I(u,`${t.unit}\
 ${t.firstStep+b}`)}}}var Pl={series:Float32Array,start:Float32Array,drift:Int8Array,picks:Int32Array,amounts:Float32Array};async function Bl(t,e){let n=Uint8Array.from(atob(t),r=>r.charCodeAt(0)),o=new Blob([n]).stream().
pipeThrough(new DecompressionStream("deflate"));return new e(await new Response(o).arrayBuffer())}async function fi(t,e){if(t.kind==="none")return{...t,steps:e,slots:[],slotOf:()=>-1};let n={};for(let[
a,s]of Object.entries(Pl))n[a]=await Bl(t.packed[a],s);let o=new Map(t.seriesNames.map((a,s)=>[a,s])),r=(a,s,l,c)=>a.subarray((l*e+c)*s,(l*e+c+1)*s);return{...t,steps:e,slotOf:a=>t.slots.findIndex(s=>s.
name===a),at:(a,s,l)=>n.series[(o.get(a)*t.slots.length+s)*e+l],start:a=>n.start.subarray(a*t.dim,(a+1)*t.dim),drift:(a,s)=>r(n.drift,t.dim,a,s),picks:(a,s)=>r(n.picks,t.places,a,s),amounts:(a,s)=>r(n.
amounts,t.places,a,s)}}function Ve(t,e,n){if(t.slotOf(n)>=0)return{slot:t.slotOf(n),why:""};let o=t.widest[e];if(t.slotOf(o)>=0)return{slot:t.slotOf(o),why:" (widest gate)"};let r=t.slots.map((a,s)=>t.
at("gate",s,e));return{slot:r.indexOf(Math.max(...r)),why:o===null?"":" (a slot not on view has a wider gate)"}}var ql=40,[eo,to]=[300,170],jl=6.4;function gi(t,e){let n=e.keys.own.map(w=>e.keys.places[w]),o=[0,1].map(w=>Math.max(...n.map(x=>Math.abs(x[w])),.1)),r=Math.min((eo/2-36)/o[0],(to/2-24)/o[1]),a=([w,x])=>[
w*r,-x*r],s=e.slots.map(({name:w},x)=>{let{colour:g,label:f}=t.people[w],[b,y]=a(n[x]);return{home:i("circle",{cx:b,cy:y,r:6,fill:"none",stroke:g}),trail:i("polyline.trail",{stroke:g}),dot:i("circle",
{r:3.5,fill:g}),label:i("text",{x:b,y:y-9},f),box:{x:b,y,width:jl*f.length}}}),l=[-eo/2,-to/2,eo,to].join(" "),c=i("path.other-keys",{d:e.keys.places.map(w=>`M${a(w)}h0`).join("")}),d=i("svg",{viewBox:l,
"aria-hidden":!0},c,s.map(({home:w})=>w)),m=s.map(({trail:w,dot:x,label:g})=>[w,x,g]),h=i("svg",{viewBox:l,role:"img","aria-label":"The values among the characters' keys"},m),u="Values (dots) trail fr\
om their keys (rings), among all keys (grey), on two principal axes.";function p({step:w,zoom:x,chosen:g}){s.forEach(({trail:f,dot:b},y)=>{let[v,k]=n[y],A=C=>a([v+x*(e.at("x",y,C)-v),k+x*(e.at("y",y,C)-
k)]),z=Array.from({length:Math.min(w+1,ql)},(C,O)=>A(w-O));f.setAttribute("points",z.join(" ")),b.setAttribute("transform",`translate(${z[0]})`)}),Fl(s,Ve(e,w,g).slot)}return{node:i("figure.map",{},i(
".layers",{},d,h),i("figcaption.quiet",{},u)),update:p}}function Fl(t,e){let n=[],o=(r,a)=>Math.abs(r.y-a.y)<12&&Math.abs(r.x-a.x)<(r.width+a.width)/2;for(let{box:r,label:a}of new Set([t[e],...t])){let s=!n.
some(l=>o(r,l));a.style.visibility=s?"":"hidden",s&&n.push(r)}}function wi(t,e,n){t.numbered||e.pane.style.setProperty("--tag-rows",n.length),e.mentions.forEach(({button:o,tag:r},a)=>{ue(t,o,n[0].answers[a].names);for(let s of n){let l=bi(n,s,a);l&&o.classList.add(
"flipped"),s.against===null?r.append(i("span.answer",{},tn(t,s,a))):l&&r.append(i("span.answer",{},"\u2192 ",tn(t,s,a)))}}),kt(t,e,no(n)),t.turns.forEach(({speakers:o},r)=>{let a=n.at(-1).speakers?.[r]??
o;a.join()!==o.join()&&e.turns[r].firstChild.append(i("span.respoken",{},`\u2192 ${q(t,a)||"hidden"}`))})}function no(t){return t.find(e=>e.quotations?.length)??t[0]}function bi(t,e,n){return e.against!==
null&&e.answers[n].names.join()!==t[e.against].answers[n].names.join()}function tn(t,e,n){let{names:o,correct:r}=e.answers[n];return[q(t,o),F(r)]}function xi(t,e,n){return e.filter(o=>o.against!==null).
map(o=>{let r=[...t.mentions.keys()].filter(l=>bi(e,o,l)),a=r.map(l=>{let c=[tn(t,e[o.against],l)," \u2192 ",tn(t,o,l)];return T([`\u201C${t.mentions[l].mention}\u201D `,c],()=>n(l))}),s=`${o.label}: ${r.
length} of ${V(o.answers.length,"prediction")} changed.`;return i(".chips.flips",{},i("strong",{},s),a)})}var Dl=[59,130,246],_l=[234,88,12];function yi(t,e,n,o){let r=e.slotOf(n),a=`${n}: keep the equations on this slot`,s=i("button.name",{type:"button",title:a,onclick:o},Q(t,n,!0)),l=he(i(".slot",{"data\
-slot":n,"--colour":t.people[n].colour}),[n]);if(r<0)return l.classList.add("absent"),l.append(i("span.name",{},Q(t,n,!0)),i("span.state",{},"no slot in this run")),{node:l,update(){}};let c=vi(),d=e.
story&&vi(),m=oo(e.places+1),h=Wl(e,r),u=i("span.state");he(s,[n]),l.classList.toggle("frozen",e.slots[r].frozen),l.append(s,c.node,i(".holds",{},i(".reading",{},u,m.node),h.node),d?.node??"");function p({
step:w,zoom:x,raw:g,chosen:f},b){let y=Xt(e,r,w),v=g||e.kind==="vector";c.show(e.at("gate",r,w),e.gateLimit),d?.show(e.story.attention[w][r],1),I(u,y),m.show(y?[]:Zt(e,r,w)),v&&h.show(w,x),l.classList.
toggle("raw",v),l.classList.toggle("closed",w<e.slots[r].opened),l.classList.toggle("holding",!y),l.classList.toggle("focused",b),s.ariaPressed=String(f===n)}return{node:l,update:p}}function vi(){let[
t,e]=[i("span.fill"),i("span.number")];return{node:i("span.meter",{},i("span.track",{},t),e),show(n,o){t.style.transform=`scaleX(${B(n/o,0,1).toFixed(2)})`,I(e,U(n))}}}function oo(t){let e=Array.from(
{length:t},()=>{let[n,o]=[i("span.said"),i("span.number")];return{node:i("span.piece",{},n,o),said:n,figure:o}});return{node:e.map(({node:n})=>n),show(n){e.forEach(({node:o,said:r,figure:a},s)=>{let l=n[s];
o.hidden=!l,I(r,l?.words??""),I(a,l?.figure??""),o.classList.toggle("inherited",!!l?.isInherited),l&&o.style.setProperty("--strength",l.strength.toFixed(2))})}}}function Wl(t,e){let n=`${t.slots[e].name}\
: the value and its change`,o=i("canvas.strip",{width:t.dim,height:2,role:"img","aria-label":n}),r=new ImageData(t.dim,2),a=1.5*t.radius/Math.sqrt(t.dim),s=(l,c)=>{let d=255*Math.abs(c)/a;r.data.set([
...c<0?Dl:_l,d],4*l)};return{node:o,show(l,c){let d=t.start(e);t.drift(e,l).forEach((m,h)=>{let u=m*t.driftScale;s(h,d[h]+u),s(t.dim+h,c*u)}),Me(o).putImageData(r,0,0)}}}var Hl="The encoder has also read the words ahead of the cursor; only the memory goes a token at a time.",Ul="A gate is how much is written to a slot, and not how sure the model is.",ki=4,Kl="In the r\
aw vectors, orange is a positive number and blue a negative one, on a fixed scale.";function $i(t,e,n){let o=i("p.sentence"),r=i("header",{},i("h3",{},e.title)),a=i(`section.panel.${e.story?"story":e.
kind}`,{"--letters":Qt(t)},r);if(e.kind==="none")return a.append(o,i("p.quiet",{},"This model has no memory: it has no slots, and nothing is written.")),{node:a,update:({step:x})=>I(o,e.sentences[x])};
let s=t.people.map(x=>yi(t.script,e,x,()=>n(x))),l=i(".slots",{tabindex:0,role:"group","aria-label":"The slots"},s.map(x=>x.node)),c=i("strong.reply"),d=e.keys&&Vl(t.script,e),m=["Slot","Gate",Jt(e),e.
story&&"Attention"].filter(Boolean),h=[Ae[e.kind].method,Ul,Kl,!e.story&&Hl].filter(Boolean).join(" "),u=[o,i(".slot.heads",{},m.map(x=>i("span",{title:x},x))),l,Gl(t),d?.node,e.story&&i("p.answered",
{},`Asked here: ${e.story.question} `,c)];r.append(Oe("Method",i("p",{},h))),a.append(...u.filter(Boolean));let p=null;function w(x){let{step:g,chosen:f}=x,{slot:b}=Ve(e,g,f),y=e.slotOf(f)>=0?f:e.widest[g],
v=s[t.people.indexOf(y)];if(v&&y!==p&&!(x.playing&&x.speed>4)&&Y(l,v.node,v.node,0),p=y,s.forEach(z=>z.update(x,z===v)),d?.show(b),I(o,e.sentences[g]),!e.story)return;let[k,A]=e.story.replies[g];I(c,`${k}\
 (${_(A)})`)}return{node:a,update:w}}function Gl({leftOut:t=[],canPin:e}){let n=e?" Pin a slot to see it.":"",o=`${t.slice(0,ki).join(" \xB7 ")}${t.length>ki?" \xB7 \u2026":"."}`;return t.length>0&&i(
"p.quiet.left-out",{},`${t.length} more in this scene: ${o}${n}`)}function Vl(t,e){let n=i("span.quiet.name"),o=oo(e.places),r=i(".slot.against-key",{},n,i(".reading",{},o.node));return{node:r,show(a){
let{colour:s,label:l}=t.people[e.slots[a].name];r.style.setProperty("--colour",s),I(n,`The fixed key of ${l}`),o.show(Xn(e,e.keys.picks[a],e.keys.amounts[a]))}}}var Yl="Lit: the parts at work at this step and, of the score's terms, the largest. Select one to see its equation.";function zi(t,e){let n=i("p.subject"),o=i("p.quiet.note"),r=i(".equation.edited"),a=e.
equations.map(g=>{let f=i("span.number"),b=i(".equation",{"data-part":g.part},i("span.symbols",{},g.symbols),f);return{...g,node:b,shown:f}}),s=Rt(e.diagram,g=>{I(o,g?.note??Yl);let f=v=>v.numbers.includes(
`{${g.id}}`),b=a.filter(v=>v.part===g?.id),y=b.length||!g?b:a.filter(f);for(let v of a)v.node.hidden=g!==null&&!y.includes(v)});s.select(null);let l=t.script.turns.flatMap(({tokens:g},f)=>g.map(b=>({token:b,
turn:f}))),c=yt(t.script,e),d=new Set(t.script.mentions.map(({end:g})=>g-1)),m=[...e.diagram[0]?.map(({id:g})=>g)??[],"hidden"],h=e.kind==="none"?e.diagram.flat().map(({id:g})=>g):["answer"];function u(g){
if(e.story)return`Sentence ${t.firstStep+g}`;let{token:f,turn:b}=l[g],[y,v]=[e.speakers[b],t.script.turns[b].speakers],k=y.join()!==v.join();if(!y.length)return`\u201C${f}\u201D, ${k?"with its speaker\
 hidden":"with no speaker"}`;let A=k?` in place of ${q(t.script,v)||"nobody"}`:"";return`\u201C${f}\u201D, said by ${q(t.script,c[g])}${A}`}function p({step:g,chosen:f}){let{slot:b,why:y}=e.slots.length?
Ve(e,g,f):{slot:-1},v=e.slots[b]?.name,k=d.has(g)?h:[],A=e.edits?.find(z=>z.step===g&&z.slots.includes(v));if(r.hidden=!A,I(r,A?.text??""),I(n,v?`${u(g)}, in the slot for ${t.script.people[v].label}${y}`:
u(g)),s.light([...m,...k,...v?Xl(e,b,g):[]]),!!v)for(let z of a){let C=Zl(e,z.part,b,g);z.node.classList.toggle("skipped",C!==null),I(z.shown,C??Ql(e,z.numbers,b,g))}}let w=i("h3",{},`Inside ${e.title}`),
x=i(".sums",{},n,r,a.map(({node:g})=>g));return{node:i("section.workings",{},i(".parts",{},w,s.node,o),x),update:p}}function Si(t,e,n){return t.at("gate",e,n)!==0||t.terms.some(o=>t.at(o,e,n)!==0)}function Jl(t,e,n){
return!t.slots[e].frozen&&t.at("gate",e,n)>0&&t.at("step",e,n)>0}function Xl(t,e,n){if(!Si(t,e,n))return[];let[o]=t.terms.toSorted((d,m)=>t.at(m,e,n)-t.at(d,e,n)),r=t.at("gate",e,n)>0?["gate"]:[],a=Jl(
t,e,n)?["candidate","step"]:[],s=t.diagram.findIndex(d=>d.some(({id:m})=>m===o)),l=t.diagram.slice(0,Math.max(s,0)).flat(),c=t.terms.some(d=>t.at(d,e,n)!==0)?[o]:[];return[...l.map(({id:d})=>d),...c,...r,
...a]}function Zl(t,e,n,o){let{frozen:r,shut:a,opened:s}=t.slots[n];return r&&e==="step"?"Not applied: the slot is frozen, so its value stays as it is.":a&&e==="gate"?"Not applied: freezing holds this\
 gate at 0.":e==="step"?t.at("gate",n,o)>.005&&t.at("step",n,o)===0?"Not applied: the value is not updated at this step.":null:Si(t,n,o)?null:o<s?"Not run: this slot is not open yet.":"Not run: slots \
are scored only at a mention."}function Ql(t,e,n,o){return e.replace(/\{(\w+)\}/g,(a,s)=>U(t.at(s,n,o),s==="step"?3:2)).replaceAll("+ \u2212","\u2212 ")}var ec=250;async function nn(t,e,n){let{script:o,steps:r}=e,a=await Promise.all(e.runs.map(S=>fi(S,r.length))),s=S=>Math.max(r.findLastIndex(([N])=>N<=S),0),l=S=>o.offset+r[S][0],c=o.mentions.map(S=>s(
S.end-1)),d={speed:e.speed,zoom:1,raw:!1,chosen:null,playing:!1,...n.previous,step:0},m=0;function h(S){d.step=B(S,0,r.length-1);for(let N of M)N.update(d)}function u(S){Object.assign(d,S),h(d.step)}function p(S){
cancelAnimationFrame(m),d.playing=!1,h(S),n.moved(l(d.step))}function w(){let S=performance.now(),N=0;d.playing=!0,m=requestAnimationFrame(function j(ee){N+=B(ee-S,0,ec)*d.speed/1e3,S=ee,N>=1&&(h(d.step+
Math.floor(N)),n.moved(l(d.step))),N%=1,d.step===r.length-1?p(d.step):m=requestAnimationFrame(j)})}let x={seek:p,set:u,step:S=>p(d.step+S),jump(S){let N=S>0?c.find(j=>j>d.step):c.findLast(j=>j<d.step);
p(N??d.step)},toggle(){if(d.playing)return p(d.step);w(),h(d.step===r.length-1?0:d.step)}},g=S=>p(c[S]),f=X(o,g,S=>p(s(S))),b=a.find(S=>S.hasSources)??a[0],y=tc(e,f,b,c),v=S=>u({chosen:d.chosen===S?null:
S}),k=a.map(S=>$i(e,S,v)),A=a.length===1,z=(e.height&&!A?[]:a).map(S=>rc(e,S,p)),C=a.filter(S=>!e.height&&S.diagram.length).map(S=>zi(e,S)),O=ui(e,d,x,[e.action&&T(e.action,()=>n.send("cursor",l(d.step))),
$t(o.fileName,ic(e,a,b,d,y))]),M=[y,...[...k,...z,...C].map(nc),O],R=S=>S.map(({node:N})=>N);wi(o,f,a);let E=J(e.height,O.node,xi(o,a,g),i(".player",{},i(".scene",{},f.pane,oc(o,a,b)),i(".panels",{},R(
k))),i(".beneath",{},R(z)),i(".beneath",{},R(C)));E.classList.toggle("several",!A),$(t,ae(E)),h(s(e.opening)),d.playing&&w();let L=Vn(E,f.pane,e.takesKeys,x),P=new ResizeObserver(()=>y.update(d));return P.
observe(f.pane),{seek:S=>h(s(S-o.offset)),close(){return cancelAnimationFrame(m),L(),P.disconnect(),d}}}function tc({script:t,steps:e},n,o,r){let a=[],s={mention:null,update({step:l}){let c=r.findLastIndex(
p=>p<=l),d=o.answers[c],m=n.tokens.slice(...e[l]),h=r[c]===l;h?n.showMention(c,d.sources):Y(n.pane,m[0]);let u=d?c:null;u!==s.mention&&n.showArcs(u,d?.sources,t.people[d?.names[0]]?.colour),s.mention=
u;for(let p of a)p.classList.remove("now");for(let p of m)p.classList.add("now");a=m,n.pane.querySelector(".arcs").classList.toggle("past",!h)}};return s}function nc({node:t,update:e}){let n=!0;return new IntersectionObserver(
o=>{for(let r of o)n=r.isIntersecting}).observe(t),{update:o=>(n||!o.playing)&&e(o)}}function oc({mentions:t},e,{label:n,hasSources:o}){let r=e.filter(l=>l.against===null).map(l=>l.label),a=r.length>1?
r.join(", then "):"the model's answer",s=o?` Arcs: the words that ${e.length>1?n:"it"} used.`:"";return t.length>0&&i("p.quiet",{},`Under a mention: ${a}.${s}${Re(no(e))}`)}function rc(t,e,n){let o=[ci(
t,e,n),e.keys&&gi(t.script,e)].filter(Boolean),r=e.overall&&!t.height?i("p.overall",{},e.overall):null;return{node:i(".overview",{},r,o.map(({node:a})=>a)),update:a=>o.forEach(s=>s.update(a))}}function ic(t,e,n,o,r){
let a={script:()=>Nt(t.script,n,r.mention,t.steps[o.step][0])};for(let s of e){let l=e.length>1?` of ${s.title}`:"";a[`storyline${l}`]=()=>mi(t,s),s.kind!=="none"&&(a[`memory${l}`]=()=>hi(t,s,o.step))}
return a}var ac=8,sc=25;function Ai(t,e,n){let{script:o,pronouns:r,reader:a}=e,s=Ze(e.grid),l=e.height?e:{...e,...n.address()},c=s.includes(l.head)?l.head:e.best,d=e.sets.find(({name:S})=>S===l.set)??e.sets[0],
m=r.find(k)??r[0],h=!1,u=X(o,S=>{let N=r.find(({mention:j})=>j===S);N&&(m=N,n.moved(o.mentions[S].end-1),C())}),p=bt(e.grid,S=>{[c,h]=[S,!1],y({head:c}),C()}),[w,x]=[i(".caption",{role:"status"}),i(".\
scores")],[g,f]=[i("span.tally"),i("p.quiet")],b=[!1,!0].map(S=>T("",()=>{h=S,C()}));function y(S){e.height||n.record(S)}function v({candidates:S,best:N,shares:j,total:ee,right:D}){let W=s.indexOf(c),
G=N[W],Ye=S.map((oe,Je)=>[o.mentions[oe].end-1,j[W][Je]/100]);return{candidate:S[G],correct:D?D[G]:null,share:j[W][G]/100,total:ee[W],sources:Ye.filter(([,oe],Je)=>Je===G||100*oe>=ac)}}function k(S){return v(
S).correct&&!S.right.at(-1)}function A(){u.mentions.forEach(({button:oe,tag:Je},fn)=>{let Xe=r.find(({mention:wa})=>wa===fn),{candidate:vo,correct:yo}=Xe?v(Xe):{candidate:fn,correct:null};ue(o,oe,[e.people[vo]]),
oe.classList.toggle("muted",!Xe&&!m.candidates.includes(fn)),oe.classList.toggle("mistaken",yo===!1),oe.ariaPressed=String(Xe===m),$(Je,Xe&&i("span.answer",{},o.mentions[vo].mention,F(yo)))});let{candidate:S,
correct:N,share:j,total:ee,sources:D}=v(m);u.showArcs(m.mention,D,o.people[e.people[S]].colour),u.showMention(m.mention,D);let W=oe=>i("strong",{},`\u201C${o.mentions[oe].mention}\u201D`),G=[`Head ${c}\
 points from `,W(m.mention)," to ",W(S),F(N)],Ye=`${ee||"Under 1"}% of its attention goes to names and descriptions, and ${_(j)} of that to this one.`;return $(w,i("p.answer-given",{},G),i("p.reason",
{},Ye)),r.map(oe=>v(oe).correct)}function z(){let S=m.mention;return fe(o,u,a),u.mentions.forEach(({button:N},j)=>{N.classList.toggle("muted",!r.some(({mention:ee})=>ee===j))}),ge(o,u,a,S),$(w,se(o,a,
S),i("p.reason",{},Be(o,a,S))),r.map(({mention:N})=>a.answers[N].correct)}function C(){let S=(h?z():A()).filter(W=>W!==null);$(g,S.length>0&&`${S.filter(Boolean).length} of ${S.length} right here.`),[
`Head ${c}`,a.label].forEach((W,G)=>{$(b[G],W).ariaPressed=String(h===!!G)});let N=d.map.flat(),j=d.rivals[0][1],ee=(W,G)=>({text:N[G].toFixed(0),strength:(N[G]-j)/sc/(N[G]<j?2:1),said:`right in ${N[G].
toFixed(0)}% of the cases`});p.show(ee,[c]);let D=([W,G],Ye)=>xt(W,G/100,`${G.toFixed(0)}%`,Ye?"#8a8f98":"#0b63b0");$(x,[[`Head ${c}`,N[s.indexOf(c)]],...d.rivals].map(D)),$(f,`Percent right, of ${d.cases}\
 cases of he and she. Blue beats taking the nearest person. Click a head.`)}function O(S){d=e.sets.find(N=>N.name===S),y({set:S}),C()}let M=e.sets.map(({name:S,label:N})=>[S,N]),R=i("h4",{},"How often\
 each head is right in ",H(M,d.name,O,{"aria-label":"Documents"})),E=i("span.quiet.grows",{},"Click a \u201Che\u201D or \u201Cshe\u201D."),L=i(".reading",{},i(".bar",{},b,g,E),u.pane,w),P=i(".detail",
{},i("div",{},R,f),p.node,x);return $(t,ae(J(e.height,i(".inspector.pointing",{},L,P)))),C(),{seek(S){m=r.find(({mention:N})=>o.mentions[N].end>S)??m,C()}}}function Ei(t,{script:e,choices:n,models:o,height:r}){let a=[...e.mentions.keys()].filter(f=>e.mentions[f].gold?.length===1);if(!a.length){$(t,i("p",{},"This scene has no right answers to play against\
."));return}let s=`quiz ${e.mentions.map(({id:f})=>f)}`,l=new Map(Fe(s)?.filter(([,f])=>n.includes(f))),c=X(e,f=>a.includes(f)&&g(f)),d=i(".detail",{role:"group","aria-label":"Your answers"}),m=(f,b)=>e.
mentions[f].gold[0]===b,h=!1;function u(f,b){l.set(f,b);let y=a.filter(v=>!l.has(v));g(y.find(v=>v>f)??y[0]??f),d.querySelectorAll("button")[n.indexOf(b)].focus({preventScroll:!0})}function p(){l.clear(),
h=!1,g(a[0])}function w(){let b=[{label:"You",answers:Object.fromEntries(l)},...o].map(({label:v,answers:k})=>{let A=[...l.keys()].filter(z=>m(z,k[z]));return{label:v,count:A.length}});b.sort((v,k)=>k.
count-v.count);let y=b.map(({label:v,count:k})=>{let A=i("span.track",{},i("span.fill",{style:`transform: scaleX(${k/l.size})`}));return i(v==="You"?"li.you":"li",{},i("span",{},v),A,i("span.number",{},
`${k} right`))});return[i("h3",{},`On the ${V(l.size,"mention")} that you answered`),i("ol.ranking",{},y),T("Start again",p)]}function x(f){let{mention:b,speaker:y}=e.mentions[f],v=n.map(z=>T(Q(e,z),()=>u(
f,z))),k=`${l.size} of ${a.length} answered. Click any mention to change it, and stop when you like.`,A=()=>{h=!0,g(f)};return[i("h3",{},`Who is \u201C${b}\u201D?`,i("span.quiet",{},` said by ${y||"no\
body"}`)),i(".chips",{},v),i("p.quiet",{role:"status"},k),i("button.action.play",{type:"button",disabled:l.size?null:"",onclick:A},"Score me against the models")]}function g(f){De(s,[...l]),c.mentions.
forEach(({button:b,tag:y},v)=>{let k=e.people[l.get(v)],A=q(e,e.mentions[v].gold??[]),z=h&&k?m(v,l.get(v)):null,C=h&&A&&!z?` ${A}`:null;b.style.setProperty("--colour",k?.colour??"var(--nobody)"),b.classList.
toggle("muted",!a.includes(v)),b.setAttribute("aria-pressed",v===f&&!h),$(y,k?.label??"?",F(z),C)}),$(d,h?w():x(f)),Y(c.pane,c.mentions[f].button)}$(t,J(r,i(".inspector.quiz",{},c.pane,d))),g(a.find(f=>!l.
has(f))??a[0])}function Ci(t,{selected:e,spaces:n,mentions:o,canDownload:r},a){$(t,n?lc(e,n):cc(e,o,r,a))}function lc(t,e){let n=i(".selected");function o(s){let l=e.filter(({nearest:h})=>Object.hasOwn(h,s)),c=h=>l.
map(({nearest:u})=>i("td",{},u[s][h])),d=l.map(({label:h})=>i("th",{scope:"col"},h)),m=(l[0]?.nearest[s]??[]).map((h,u)=>i("tr",{},c(u)));$(n,i("table",{},i("thead",{},i("tr",{},d)),i("tbody",{},m)))}
let r=t.map(s=>[s,s]),a=t.length>1?H(r,t[0],o,{"aria-label":"Character"}):i("strong",{},t[0]);return o(t[0]),[i("p",{},"Nearest to ",a," in each model's own space, by cosine:"),n]}function cc(t,e,n,o){
let r=t.filter(m=>Object.hasOwn(e,m)),a=r.map(m=>{let{scene:h,speaker:u,before:p,words:w,after:x,means:g}=e[m],b=i("button",{type:"button",title:"Open its scene",onclick:()=>o.send("open",{scene:h,mention:m})},
p,i("mark",{},w),x);return i("tr",{},i("td",{},u),i("td",{},b),i("td",{},g))}),s=["Speaker","Mention","Right answer"].map(m=>i("th",{scope:"col"},m)),l=i("table",{},i("thead",{},i("tr",{},s)),i("tbody",
{},a)),c=t.length-r.length,d=n?"Download the corpus to read them":"Their text is not on this site";return[i("p",{},i("strong",{},`${V(t.length,"mention")} selected.`),a.length>0&&" Click a line to ope\
n its scene."),c>0&&i("p.quiet",{},`From the show: ${c}. ${d}.`),a.length>0&&i(".selected",{},l)]}var dc={arrowright:"next",arrowleft:"back",pagedown:"onward",pageup:"back",r:"reveal",p:"present"},pc="textarea, select, input:not([type=checkbox], [type=radio], [type=range])",mc="canvas, [type=range\
]";function hc(t,e,n){let o=n.findIndex(([s])=>s===t.step),r=n[o][1]&&!t.reveal;if(e==="present")return{...t,present:!t.present};if(e==="reveal"||e==="onward"&&r)return r?{...t,reveal:!0}:t;let a=n[e===
"back"?o-1:o+1];return a?{...t,step:a[0],reveal:!1}:t}var ro=(t,e)=>["step","reveal","present"].every(n=>t[n]===e[n]);function Mi(t,{title:e,paragraphs:n,question:o,answer:r,glossary:a,steps:s,at:l},c){
let d=uc(a),m=c.previous&&!ro(c.previous,l)?c.previous:null;function h(){t.setAttribute("aria-busy",m!==null&&!ro(m,l)),m&&c.send("move",{step:m.step,reveal:m.reveal?1:null,present:m.present?1:null})}
function u(v){let k=dc[v.key?.toLowerCase()],[A]=v.composedPath(),z=A.matches?.(pc)||v.key?.startsWith("Arrow")&&A.matches?.(mc);if(!k||z||v.defaultPrevented||v.altKey||v.metaKey||v.ctrlKey||(v.preventDefault(),
v.repeat&&m))return;let C=hc(m??l,k,s);ro(C,m??l)||(m=C,h())}function p(){m=null,h()}let w=n.map(v=>i("p",{},d(v))),x=!!o&&i("p",{},i("strong",{},d(o))),g=!!r&&i("p.told",{role:"status"},d(r));$(t,i("\
.lesson",{},i("h2",{},e),w,(x||g)&&i(".asked",{},x,g))),Ti("[role=combobox][aria-expanded=false]");let f=()=>setTimeout(Ti,0,"[role=radio]"),b=new AbortController,{signal:y}=b;return window.addEventListener(
"keydown",u,{signal:y}),window.addEventListener("pointerup",f,{capture:!0,signal:y}),window.addEventListener("pointerdown",p,{capture:!0,signal:y}),h(),{close(){return b.abort(),m}}}function Ti(t){let e=document.
activeElement;e instanceof HTMLElement&&e.matches(t)&&e.blur()}function uc(t){let e=Object.keys(t).sort((r,a)=>a.length-r.length),n=new RegExp(`\\b(${e.join("|")})(s?)\\b`,"gi"),o=new Set;return r=>r.
split(n).map((a,s)=>{let l=a.toLowerCase();if(!(s%3===1)||o.has(l))return a;o.add(l);let d=`term-${o.size}`,m=i("span.definition",{id:d,role:"tooltip"},t[l]);return i("span.defined",{tabindex:0,"aria-\
describedby":d},a,m)})}var[on,Ee]=[50,29],fc=30,gc={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]},Oi=[["speaks","Speaks"],["to","Is spoken to"],["back","Is spoken of while absent"]];function Li(t,e,n){let{
people:o,lanes:r,labels:a,unit:s}=e,l=Le(e,n),c=[o.findIndex(({name:z})=>z===l.who),l.part??a.length],d=l.how!==null&&e.lines&&c[0]>=0&&c[1]<a.length,m=`Click a bar to read that ${s}'s lines, or use t\
he arrow keys and Enter. A bar's height goes with the square root of its count.`,h=i("p.status.quiet",{role:"status"},m),u=i("rect.cursor",{width:1,height:on}),p=d?c:[0,0];function w(z,C){p=[B(z,0,o.length-
1),B(C,0,a.length-1)];let[O,M,R]=r[p[0]][p[1]],E=`speaks ${ye(O,"line")}, is spoken to in ${K(M)}, and is spoken of ${ye(R,"time")} while absent`;I(h,`${a[p[1]]}. ${o[p[0]].label} ${E}.`),u.setAttribute(
"x",String(p[1])),g[p[0]].append(u)}let x=()=>l.select({who:o[p[0]].name,part:p[1],how:"any"}),g=r.map((z,C)=>{let O=L=>{let{left:P,width:S}=L.currentTarget.getBoundingClientRect();w(C,Math.floor(a.length*
(L.clientX-P)/S))},M=L=>{O(L),x()},R={viewBox:`0 0 ${a.length} ${on}`,preserveAspectRatio:"none"},E=d&&C===c[0]&&i("rect.chosen",{x:c[1],width:1,height:on});return i("svg",{...R,"aria-hidden":!0,onpointermove:O,
onclick:M},wc(z,e.most),E)});function f(z){let C=gc[z.key];z.target!==z.currentTarget||!(C||z.key==="Enter")||(z.preventDefault(),C?w(p[0]+C[0],p[1]+C[1]):x())}let b=o.map((z,C)=>{let M=i("button.name",
{type:"button",onclick:()=>l.open({view:"person",person:z.name}),title:`${z.name}'s page`},Z(z));return i(".lane",{"--colour":z.colour},M,g[C])}),y={tabindex:0,role:"group","aria-label":`The timeline.\
 ${m}`,"data-key":"lanes"},v=i(".lane.axis.quiet",{},i("span.unit",{},s),bc(e.ticks,t.clientWidth)),k=[...Oi,["here","Is mentioned at all"]].map(([z,C])=>i("span",{},i(`i.${z}`),C)),A=i(".whole",{},i(
"header.top",{},i("h3",{},`Where each person comes up, ${s} by ${s}`),i(".key.quiet",{},k)),i(".lanes",{...y,onkeydown:f,onfocus:()=>w(p[0],p[1])},b,v),h,d&&xc(e,l,n,c));return Ne(t,n,l,A)}function wc(t,[
e,n]){let o=Math.min(.74,.024*t.length),r={here:"",to:"",speaks:"",back:""};return t.forEach(([s,l,c,d],m)=>{let h=(p,w)=>`M${m+(1-o)/2} ${p}h${o}v${w.toFixed(2)}h${-o}z`,u=(Ee-3)*Math.sqrt((s+l)/e);(d||
s)&&(r.here+=`M${m} ${Ee-1}h1v2h-1z`),l&&(r.to+=h(Ee-1,-u)),s&&(r.speaks+=h(Ee-1,-u*s/(s+l))),c&&(r.back+=h(Ee+1,(on-Ee-4)*Math.sqrt(c/n)))}),[i("rect.away",{y:Ee-.5,width:t.length,height:1}),Object.entries(
r).map(([s,l])=>i(`path.${s}`,{d:l}))]}function bc(t,e){let n=t.includes("")?1:Math.ceil(fc*t.length/Math.max(e-160,280)),o=t.map((r,a)=>{let s=`${100*(a+.5)/t.length}%`;return r&&a%n===0?i("span.numb\
er",{"--left":s},r):null});return i(".ticks",{},o)}function xc(t,e,n,[o,r]){let a=Oi.map(([c,d],m)=>{let h=e.how===c;return i("button.chip",{type:"button","aria-pressed":h,"data-key":c,onclick:()=>e.change(
{how:h?"any":c,skip:null})},d,i("b",{},K(t.lanes[o][r][m])))}),s=`${t.people[o].label} in ${t.labels[r]}`,l=t.memory[r];return i(".opened.beside",{},Ke(t,e,n,s,i(".chips",{},a)),l&&Kt(l,t,n,e.who))}var vc=["Before","After"];function Ni({readings:t,edit:{changed:e,matched:n,flips:o,isRight:r,verdict:a}},s){let l=t.map(({script:p,models:[w]},x)=>{let g=X(p,f=>c(x,f));fe(p,g,w);for(let f of e[x])g.
tokens[f].classList.add("changed");for(let f of o)g.mentions[f[x]].button.classList.add("flipped");return{script:p,model:w,drawn:g,answerLine:i(".answer-place",{role:"status"})}});function c(p,w){let x=n.
find(g=>g[p]===w);l.forEach(({script:g,model:f,drawn:b,answerLine:y},v)=>{let k=v===p?w:x?.[v];k!==void 0&&(ge(g,b,f,k),$(y,se(g,f,k)))})}function d(p){let[w,x]=l.map(({script:f,model:b},y)=>q(f,b.answers[p[y]].
names)),g=l[1].script.mentions[p[1]].mention;return T(`\u201C${g}\u201D ${w} \u2192 ${x}`,()=>c(1,p[1]))}let m=o.length?`${V(o.length,"answer")} flipped`:"No answer flipped",h=i(".both",{},i(".chips.o\
utcome",{},i("strong",{},m),o.map(d),T("Keep only the new",s,{"data-forget":""})),a!==""&&i("p.judged",{},F(r)," ",a),l.map(({drawn:p,answerLine:w},x)=>i("section.half",{},i("h4",{},vc[x]),p.pane,w)));
function u(){let{script:p,model:w}=l[1],x=(o.length?o:n).map(([,g])=>g);p.mentions.length&&c(1,Pe(p,w,x))}return{node:ae(h),open:u}}var yc="Pick a shaded word. Arcs lead to what its answer rests on.";async function Ii(t,e,n,{noThings:o,experiment:r,token:a,onMove:s}){let{script:l,models:c}=e.readings.at(-1),d=i(".answer-place",{role:"\
status"}),m={token:Math.min(a??e.player.opening,e.player.steps.length-1),close:()=>w.close()},h=$c(e,n,r,m);function u(g){m.token=g;let f=l.mentions.findLastIndex(({end:b})=>b-1<=g);e.things.includes(
g)?$(d,i("p.answer-given",{},i("strong",{},o))):$(d,f>=0&&[se(l,c[0],f),kc(e.player,f)]),h.update()}let p={moved(g){u(g),s(g)}},w=await nn(t,{...e.player,opening:m.token},p),x=t.querySelector(".scene");
return $(x,x.querySelector(".script"),d,l.mentions.length>0&&i("p.quiet",{},yc)),t.querySelector(".player").after(h.node),t.querySelector(".flips")?.prepend(T("Undo",()=>r({}))),u(m.token),m}function kc({
script:t,runs:[,e]},n){return e&&i("p",{},`${e.title}: `,i("strong",{},q(t,e.answers[n].names)))}function $c({slots:t,player:{script:e,runs:n}},{freeze:o,wipe:r},a,s){let l=n[0].answers[e.mentions.findLastIndex(
({end:p})=>p-1<=s.token)]?.slot,c=[o,r,l,...t].find(p=>t.includes(p)),d=t.map(p=>[p,e.people[p].label]),m=(p,w,x,g)=>T(w,()=>a(x()),{"data-does":p,title:g}),h=m("wipe","",()=>({wipe:c,at:s.token}),"Em\
pty it just before the marked word");return{node:i(".chips.what-if",{hidden:t.length?null:""},i("label",{},"Slot of ",H(d,c,p=>c=p)),m("freeze","Freeze",()=>({freeze:c}),"Let nothing be written to it"),
h),update:()=>I(h,`Wipe before \u201C${Ie(e,s.token)}\u201D`)}}function Ri(t,e,n){let o=typeof n=="object"&&n!==null&&!Array.isArray(n),r=e.into&&!o?{[e.into]:zc(n)}:{},a=o?n:r;return{page:e.page??t.page,parts:mt(e.page?{}:t.parts,{...e.parts,...a})}}function zc(t){
return Array.isArray(t)?t.join("|"):typeof t=="boolean"?t?1:null:t===""?null:t}function mt(t,e){let n=Object.entries({...t,...e}).filter(([,o])=>(o??null)!==null);return Object.fromEntries(n.map(([o,r])=>[
o,String(r)]))}var Sc=400;function xe({page:t,parts:e}){let n=new URLSearchParams(e);return`#/${t}${n.size?"?":""}${n}`}function Ac(t){let[e,...n]=t.replace(/^#\/?/,"").split("?"),o=Object.fromEntries(new URLSearchParams(
n.join("?")));return e==="scenes"&&o.mention&&(o.scene??=o.mention.replace(/-[^-]*$/,"")),{page:e,parts:o}}var rn=class{#e=null;#t=location.hash;#n=null;constructor(e){this.listeners=e,window.addEventListener(
"hashchange",()=>{this.#e=null,this.#t=location.hash,e.changed(),e.draw()}),window.addEventListener("pointerdown",()=>this.#o(),!0)}get current(){return Ac(this.#e??location.hash)}open(e){this.#o();let n=xe(
e);n===location.hash?setTimeout(this.listeners.draw):location.hash=n}record(e){let{page:n,parts:o}=this.current;this.#e=xe({page:n,parts:mt(o,e)}),this.listeners.changed(),this.#n===null&&this.#r()}#o(){
let e=location.hash!==this.#t;this.#e!==null&&!e&&(history.replaceState(null,"",this.#e),this.#t=location.hash),this.#e=null}#r(){this.#n=this.#e===null?null:setTimeout(()=>this.#r(),Sc),this.#o()}};var io=["text","before","freeze","wipe","at"];function ve(t){return Object.fromEntries(io.map(e=>[e,String(t[e]??"").toWellFormed()]))}function ht(t,e){return io.every(n=>t[n]===e[n])}var Pi=t=>Object.
fromEntries(Object.entries(t).filter(([,e])=>e));function Bi(t){return{read:()=>ve(t.address()),write:e=>t.record(Object.fromEntries(io.map(n=>[n,e[n]||null]))),link:e=>new URL(xe({page:"try",parts:Pi(
e)}),location.href).href}}function qi(t){let e=o=>`#${new URLSearchParams(Pi(o))}`,n=()=>Object.fromEntries(new URLSearchParams(location.hash.slice(1)));return{read:()=>ve(n().text?n():t.address()),write:o=>history.
replaceState(history.state,"",e(o)),link:o=>new URL(`try${e(o)}`,location.href).href}}function ji(t,e,n){let o=/[.!?]["”’']?\s*$/.test(t)&&t.startsWith(e)&&2*e.length>t.length;return n||o?t:e}var Ce=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Ce||{}),Ec=[0,1],Di=[1,0],_i=[2,3],
Wi=[3,2],Cc={L:Ec,M:Di,Q:_i,H:Wi},Tc=/^\d*$/,Mc=/^[A-Z0-9 $%*+./:-]*$/,ao="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",po=1,mo=40,Fi=3,Oc=3,an=40,Lc=10,Hi=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,
30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,
28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,
30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Ui=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,
11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,
4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],so=class{constructor(e,n,o,r){if(this.version=e,this.ecc=n,e<po||e>mo)throw new RangeError("Versio\
n value out of range");if(r<-1||r>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let a=Array.from({length:this.size}).fill(!1);for(let l=0;l<this.size;l++)this.modules.push(a.slice()),
this.types.push(a.map(()=>0));this.drawFunctionPatterns();let s=this.addEccAndInterleave(o);if(this.drawCodewords(s),r===-1){let l=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let d=this.
getPenaltyScore();d<l&&(r=c,l=d),this.applyMask(c)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,n){return e>=0&&e<this.size&&n>=0&&n<this.size&&this.
modules[n][e]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,Ce.Timing),this.setFunctionModule(o,6,o%2===0,Ce.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(
this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),n=e.length;for(let o=0;o<n;o++)for(let r=0;r<n;r++)o===0&&r===0||o===0&&r===n-1||o===n-1&&r===0||this.drawAlignmentPattern(
e[o],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let n=this.ecc[1]<<3|e,o=n;for(let a=0;a<10;a++)o=o<<1^(o>>>9)*1335;let r=(n<<10|o)^21522;for(let a=0;a<=5;a++)this.setFunctionModule(
8,a,pe(r,a));this.setFunctionModule(8,7,pe(r,6)),this.setFunctionModule(8,8,pe(r,7)),this.setFunctionModule(7,8,pe(r,8));for(let a=9;a<15;a++)this.setFunctionModule(14-a,8,pe(r,a));for(let a=0;a<8;a++)
this.setFunctionModule(this.size-1-a,8,pe(r,a));for(let a=8;a<15;a++)this.setFunctionModule(8,this.size-15+a,pe(r,a));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.
version;for(let o=0;o<12;o++)e=e<<1^(e>>>11)*7973;let n=this.version<<12|e;for(let o=0;o<18;o++){let r=pe(n,o),a=this.size-11+o%3,s=Math.floor(o/3);this.setFunctionModule(a,s,r),this.setFunctionModule(
s,a,r)}}drawFinderPattern(e,n){for(let o=-4;o<=4;o++)for(let r=-4;r<=4;r++){let a=Math.max(Math.abs(r),Math.abs(o)),s=e+r,l=n+o;s>=0&&s<this.size&&l>=0&&l<this.size&&this.setFunctionModule(s,l,a!==2&&
a!==4,Ce.Position)}}drawAlignmentPattern(e,n){for(let o=-2;o<=2;o++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,n+o,Math.max(Math.abs(r),Math.abs(o))!==1,Ce.Alignment)}setFunctionModule(e,n,o,r=Ce.
Function){this.modules[n][e]=o,this.types[n][e]=r}addEccAndInterleave(e){let n=this.version,o=this.ecc;if(e.length!==sn(n,o))throw new RangeError("Invalid argument");let r=Ui[o[0]][n],a=Hi[o[0]][n],s=Math.
floor(lo(n)/8),l=r-s%r,c=Math.floor(s/r),d=[],m=Dc(a);for(let u=0,p=0;u<r;u++){let w=e.slice(p,p+c-a+(u<l?0:1));p+=w.length;let x=_c(w,m);u<l&&w.push(0),d.push(w.concat(x))}let h=[];for(let u=0;u<d[0].
length;u++)d.forEach((p,w)=>{(u!==c-a||w>=l)&&h.push(p[u])});return h}drawCodewords(e){if(e.length!==Math.floor(lo(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-
1;o>=1;o-=2){o===6&&(o=5);for(let r=0;r<this.size;r++)for(let a=0;a<2;a++){let s=o-a,c=(o+1&2)===0?this.size-1-r:r;!this.types[c][s]&&n<e.length*8&&(this.modules[c][s]=pe(e[n>>>3],7-(n&7)),n++)}}}applyMask(e){
if(e<0||e>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let r;switch(e){case 0:r=(o+n)%2===0;break;case 1:r=n%2===0;break;case 2:r=o%3===0;
break;case 3:r=(o+n)%3===0;break;case 4:r=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:r=o*n%2+o*n%3===0;break;case 6:r=(o*n%2+o*n%3)%2===0;break;case 7:r=((o+n)%2+o*n%3)%2===0;break;default:throw new Error(
"Unreachable")}!this.types[n][o]&&r&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let e=0;for(let a=0;a<this.size;a++){let s=!1,l=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[a][d]===
s?(l++,l===5?e+=Fi:l>5&&e++):(this.finderPenaltyAddHistory(l,c),s||(e+=this.finderPenaltyCountPatterns(c)*an),s=this.modules[a][d],l=1);e+=this.finderPenaltyTerminateAndCount(s,l,c)*an}for(let a=0;a<this.
size;a++){let s=!1,l=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][a]===s?(l++,l===5?e+=Fi:l>5&&e++):(this.finderPenaltyAddHistory(l,c),s||(e+=this.finderPenaltyCountPatterns(c)*an),
s=this.modules[d][a],l=1);e+=this.finderPenaltyTerminateAndCount(s,l,c)*an}for(let a=0;a<this.size-1;a++)for(let s=0;s<this.size-1;s++){let l=this.modules[a][s];l===this.modules[a][s+1]&&l===this.modules[a+
1][s]&&l===this.modules[a+1][s+1]&&(e+=Oc)}let n=0;for(let a of this.modules)n=a.reduce((s,l)=>s+(l?1:0),n);let o=this.size*this.size,r=Math.ceil(Math.abs(n*20-o*10)/o)-1;return e+=r*Lc,e}getAlignmentPatternPositions(){
if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,o=[6];for(let r=this.size-7;o.length<e;r-=n)o.splice(1,0,r);return o}}finderPenaltyCountPatterns(e){
let n=e[1],o=n>0&&e[2]===n&&e[3]===n*3&&e[4]===n&&e[5]===n;return(o&&e[0]>=n*4&&e[6]>=n?1:0)+(o&&e[6]>=n*4&&e[0]>=n?1:0)}finderPenaltyTerminateAndCount(e,n,o){return e&&(this.finderPenaltyAddHistory(n,
o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(e,n){n[0]===0&&(e+=this.size),n.pop(),n.unshift(e)}};function me(t,e,n){if(e<0||e>31||
t>>>e)throw new RangeError("Value out of range");for(let o=e-1;o>=0;o--)n.push(t>>>o&1)}function pe(t,e){return(t>>>e&1)!==0}var ut=class{constructor(e,n,o){if(this.mode=e,this.numChars=n,this.bitData=
o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Nc=[1,10,12,14],Ic=[2,9,11,13],Rc=[4,8,16,16];function Ki(t,e){return t[Math.floor((e+7)/17)+
1]}function Gi(t){let e=[];for(let n of t)me(n,8,e);return new ut(Rc,t.length,e)}function Pc(t){if(!Vi(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let n=0;n<t.length;){
let o=Math.min(t.length-n,3);me(Number.parseInt(t.substring(n,n+o),10),o*3+1,e),n+=o}return new ut(Nc,t.length,e)}function Bc(t){if(!Yi(t))throw new RangeError("String contains unencodable characters \
in alphanumeric mode");let e=[],n;for(n=0;n+2<=t.length;n+=2){let o=ao.indexOf(t.charAt(n))*45;o+=ao.indexOf(t.charAt(n+1)),me(o,11,e)}return n<t.length&&me(ao.indexOf(t.charAt(n)),6,e),new ut(Ic,t.length,
e)}function qc(t){return t===""?[]:Vi(t)?[Pc(t)]:Yi(t)?[Bc(t)]:[Gi(Fc(t))]}function Vi(t){return Tc.test(t)}function Yi(t){return Mc.test(t)}function jc(t,e){let n=0;for(let o of t){let r=Ki(o.mode,e);
if(o.numChars>=1<<r)return Number.POSITIVE_INFINITY;n+=4+r+o.bitData.length}return n}function Fc(t){t=encodeURI(t);let e=[];for(let n=0;n<t.length;n++)t.charAt(n)!=="%"?e.push(t.charCodeAt(n)):(e.push(
Number.parseInt(t.substring(n+1,n+3),16)),n+=2);return e}function lo(t){if(t<po||t>mo)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let n=Math.floor(t/7)+2;e-=(25*
n-10)*n-55,t>=7&&(e-=36)}return e}function sn(t,e){return Math.floor(lo(t)/8)-Hi[e[0]][t]*Ui[e[0]][t]}function Dc(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let o=0;o<t-
1;o++)e.push(0);e.push(1);let n=1;for(let o=0;o<t;o++){for(let r=0;r<e.length;r++)e[r]=co(e[r],n),r+1<e.length&&(e[r]^=e[r+1]);n=co(n,2)}return e}function _c(t,e){let n=e.map(o=>0);for(let o of t){let r=o^
n.shift();n.push(0),e.forEach((a,s)=>n[s]^=co(a,r))}return n}function co(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(e>>>o&1)*t;return n}
function Wc(t,e,n=1,o=40,r=-1,a=!0){if(!(po<=n&&n<=o&&o<=mo)||r<-1||r>7)throw new RangeError("Invalid value");let s,l;for(s=n;;s++){let h=sn(s,e)*8,u=jc(t,s);if(u<=h){l=u;break}if(s>=o)throw new RangeError(
"Data too long")}for(let h of[Di,_i,Wi])a&&l<=sn(s,h)*8&&(e=h);let c=[];for(let h of t){me(h.mode[0],4,c),me(h.numChars,Ki(h.mode,s),c);for(let u of h.getData())c.push(u)}let d=sn(s,e)*8;me(0,Math.min(
4,d-c.length),c),me(0,(8-c.length%8)%8,c);for(let h=236;c.length<d;h^=253)me(h,8,c);let m=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((h,u)=>m[u>>>3]|=h<<7-(u&7)),new so(s,e,m,r)}
function Ji(t,e){let{ecc:n="L",boostEcc:o=!1,minVersion:r=1,maxVersion:a=40,maskPattern:s=-1,border:l=1}=e||{},c=typeof t=="string"?qc(t):Array.isArray(t)?[Gi(t)]:void 0;if(!c)throw new Error(`uqr onl\
y supports encoding string and binary data, but got: ${typeof t}`);let d=Wc(c,Cc[n],r,a,s,o),m=Hc({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},l);return e?.invert&&(m.
data=m.data.map(h=>h.map(u=>!u))),e?.onEncoded?.(m),m}function Hc(t,e=1){if(!e)return t;let{size:n}=t,o=n+e*2;t.size=o,t.data.forEach(a=>{for(let s=0;s<e;s++)a.unshift(!1),a.push(!1)});for(let a=0;a<e;a++)
t.data.unshift(Array.from({length:o},s=>!1)),t.data.push(Array.from({length:o},s=>!1));let r=Ce.Border;t.types.forEach(a=>{for(let s=0;s<e;s++)a.unshift(r),a.push(r)});for(let a=0;a<e;a++)t.types.unshift(
Array.from({length:o},s=>r)),t.types.push(Array.from({length:o},s=>r));return t}var Uc=1e3,Kc=/^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;function Xi(t){let e=i("dialog.share",{"aria-label":"A link to this text"});e.addEventListener("click",({target:o})=>o===e&&e.close());
function n(){let o=t(),r=i("input",{readonly:"",value:o,"aria-label":"The link",onfocus:()=>r.select()}),a=T("Copy",async()=>{r.select(),await navigator.clipboard?.writeText(o).then(()=>I(a,"Copied"),
console.warn)}),s=i("p",{},"This text is too long for a QR code that can be scanned. The link still holds it all.");$(e,i(".shared",{},o.length<=Uc?Gc(o):s,i(".bar",{},r,a,T("Close",()=>e.close(),{autofocus:""})),
i("p.quiet",{},"The link holds the text, so whoever has the link can read it."),Kc.test(o)&&i("p.quiet",{},"This address works only on this computer."))),e.showModal()}return[T("Share",n,{title:"A lin\
k and a QR code"}),e]}function Gc(t){let{size:e,data:n}=Ji(t,{border:4}),o=n.flatMap((r,a)=>r.map((s,l)=>s?`M${l} ${a}h1v1h-1z`:""));return i("svg.code",{viewBox:`0 0 ${e} ${e}`,role:"img","aria-label":"\
The link as a QR code"},i("rect",{width:e,height:e,fill:"#fff"}),i("path",{d:o.join(""),fill:"#000","shape-rendering":"crispEdges"}))}var Vc=300,Yc=200,Jc="Type or paste a sentence, a chat or a few pages",Xc="Reader runs on this app's server, which writes none of your text to disk.";async function Zi(t,e,n){let o=n.previous?.root===
t&&ht(n.previous.data.opening,e.opening);o||n.previous?.stop();let r=o?n.previous:new ho(t,e,n);return await r.receive(e),{close:()=>r.stopSoon()}}var ho=class{#e;#t;#n="";#o;#r;#a;#i=Promise.resolve();#s=new AbortController;constructor(e,n,o){
this.root=e,this.data=n,this.host=o,this.device=n.device&&Mt(n.device),this.address=this.device?Bi(o):qi(o);let r={rows:2,placeholder:Jc,"aria-label":"Your text",spellcheck:"false"};this.box=i("textar\
ea",{...r,oninput:()=>this.#v()}),this.answer=i(".reply",{},i("p",{},"The text will be read as soon as Reader is ready.")),this.pairs=n.pairs.map(s=>this.#m(s)),$(e,this.#l());let{signal:a}=this.#s;this.
device||window.addEventListener("hashchange",()=>this.#p(this.#c()),{signal:a}),!navigator.connection?.saveData&&this.device?.state==="idle"&&this.device.load()}async receive(e){clearTimeout(this.#a),
this.data=e,this.#e?this.#e!==this.#t&&this.#w(this.#e):this.#p(this.#c()),await this.#i}stopSoon(){return this.#a=setTimeout(()=>this.stop()),this}stop(){clearTimeout(this.#r),this.#s.abort(),this.#o?.
close(),this.#e=null}#l(){let{device:e,data:n}=this,o=T("\xD7",()=>this.#d(),{"aria-label":"Clear the text",title:"Clear"}),r=e?Ot(e,this.#s.signal):i("p.device",{},Xc),a=Xi(()=>this.address.link(this.#t??
this.#e)),s=this.pairs.length>0&&i(".pairs",{},i("span",{},"Change a word:"),this.pairs),l=i(".asking",{},i(".box",{},this.box,o),i(".under-box",{},r,a),s);return i(n.height?".try-it.in-a-lesson":".tr\
y-it",{"--height":n.height},l,this.answer)}#m({title:e,request:n,isRight:o}){let r=[e,F(o)];return T(r,()=>this.#p(n),{title:o?"Reader gets this pair":"Reader fails this pair"})}#c(){let e=this.address.
read();return e.text&&!this.data.height?e:this.data.opening}#p(e){this.box.value=e.text,this.#n=e.before||e.text,this.#u(e)}#d(){this.#p(ve({})),this.box.focus()}#v(){clearTimeout(this.#r);let e=this.
box.value,n=this.#n===e?"":this.#n;this.#r=setTimeout(()=>this.#u(ve({text:e,before:n})),Vc)}#u(e){if(clearTimeout(this.#r),this.#e=e,this.#f(e),this.answer.ariaBusy="true",this.pairs.forEach((n,o)=>n.
ariaPressed=ht(e,this.data.pairs[o].request)),!e.text.trim())this.#h(e,null);else if([...e.text].length>this.data.longest)this.#h(e,{problem:this.data.tooLong});else{if(this.#w(e))return;this.device?this.
device.ask(e).then(n=>this.#h(e,n)):this.host.send("ask",e)}}#f(e){let n=!ht(e,this.data.opening)&&e.text.length<=2*this.data.longest;this.data.height||this.address.write(n?e:ve({}))}#w(e){let n=this.
data.known.find(o=>ht(o.request,e));return n&&this.#h(e,{...n.reply,isAhead:!!this.device}),!!n}#h(e,n){let o=()=>e===this.#e?this.#y(e,n):void 0;this.#i=this.#i.then(o).catch(reportError)}async#y(e,n){
let o=n?.edit?e:{...e,before:""},r=this.#b(o);this.#x(r);let a=this.answer.querySelector("[data-does]:focus")?.getAttribute("data-does");this.#e=this.#t=o,n?.problem||(this.#n=ji(this.#n,o.text,!!n?.edit)),
this.#f(o),this.#o?.close(),this.#o=null,this.answer.style.minHeight=`${this.answer.offsetHeight}px`,n?.player?await this.#k(o,n,r):$(this.answer,n&&i("p.problem",{role:"alert"},`Not read: ${n.problem}\
.`)),this.answer.querySelector(`[data-does="${a}"]`)?.focus({preventScroll:!0}),this.answer.style.minHeight="",this.answer.ariaBusy=String(this.#e!==o)}#b({text:e}){if(this.#t)return this.#t.text===e?
this.#o?.token:void 0;let{cursor:n=""}=this.host.address();return/^\d{1,9}$/.test(n)?Number(n):void 0}#x(e){this.host.record({cursor:e===void 0?null:String(e)})}async#k(e,n,o){let{text:r,before:a}=e,{
noThings:s}=this.data,l=n.edit&&Ni(n,()=>this.#p(ve({text:r}))),c=i(".memory"),d=[n.unmet,n.things.length>0&&s,...n.notes].filter(Boolean);this.answer.classList.toggle("prose",n.isProse),this.answer.classList.
toggle("short",r.length<Yc),$(this.answer,d.map(u=>i("p.note",{},u)),l&&[l.node,i("h3",{},"The memory, after the edit")],c,i("p.quiet",{},`Read as: ${n.format}.`,n.isAhead&&" The full model worked out\
 this example ahead.")),l?.open();let m=u=>this.#u(ve({text:r,before:a,...u})),h=u=>this.#x(u);this.#o=await Ii(c,n,e,{noThings:s,experiment:m,token:o,onMove:h}),this.#s.signal.aborted&&this.#o.close()}};var Qi={mountClicks:{mount:ko,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--sof\
t: color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}
`},mountContents:{mount:So,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.whole{display:grid;grid-template-columns:minmax(0,1fr);gap:.7em}.in-a-step{--lanes: \
calc(var(--height) - 7em);--ring: calc(var(--height) - 9em);max-height:var(--height);overflow:hidden auto;grid-auto-rows:max-content}
.whole h3{font-size:1.25em}.card{min-width:0;padding:.7em .9em;border:1px solid var(--rule);border-radius:10px}.whole .card>h4{margin-bottom:.4em;font-size:1.05em}.chip{padding:.1em .6em;border:1px so\
lid
var(--rule);border-radius:1em}.chip b{margin-left:.3em;font-variant-numeric:tabular-nums}button.chip:hover,.chip[aria-pressed=true]{border-color:var(--text)}.chip[aria-pressed=true]{background:var(--t\
ext);
color:var(--page)}.link{color:var(--faint);font-size:.85rem;text-align:left;text-decoration:underline;text-decoration-color:var(--rule);text-underline-offset:.2em}.link:hover{color:var(--accent)}.cont\
ents{display:grid;grid-template-columns:minmax(0,1fr);gap:0 1em;list-style:none}.contents.short{grid-template-columns:repeat(auto-fill,minmax(min(100%,20em),1fr))}.contents li{border-top:1px solid
var(--rule)}.entry{display:grid;width:100%;height:100%;align-content:start;padding:.45em .4em;text-align:left;overflow-wrap:anywhere}.entry:hover{background:var(--soft)}.entry .top{display:flex;flex-w\
rap:wrap;
gap:0 .9em;align-items:baseline}.short .top{flex-direction:column}.entry .person{font-size:.9em}.entry mark{border-radius:3px;background:color-mix(in srgb,#f2c200 40%,transparent);color:inherit;font-w\
eight:650}
`},mountEffects:{mount:Ao,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
olor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.head-map{display:grid;grid-template-columns:1.1em minmax(0,1fr);max-width:36em}.head\
-map :is(.across,.down,.edge){place-self:center;color:var(--faint);font-size:.75em}.head-map .across{grid-column:2}
.head-map .down{rotate:180deg;writing-mode:vertical-rl}.head-map .cells{display:grid;grid-template-columns:1.2em repeat(var(--heads),minmax(0,1fr));gap:2px}.head-map .cell{--ink: #0b63b0;height:clamp(\
1.5em,3vh,2.4em);
border-radius:3px;background:color-mix(in srgb,var(--ink) var(--strength),var(--soft));font-size:.76em;font-variant-numeric:tabular-nums}.head-map .below{--ink: color-mix(in srgb, #e08a00 55%, var(--p\
age))}
.head-map .strong{color:#fff}.head-map .cell:hover{box-shadow:0 0 0 1px var(--text)}.head-map .cell[aria-pressed=true]{z-index:1;box-shadow:0 0 0 1px var(--page),0 0 0 3px var(--text);font-weight:700}\

.measure{display:grid;grid-template-columns:12.5em minmax(0,1fr) 3em;gap:.5em;align-items:center;font-size:.9em}.measure .number{text-align:right}.measure .fill{transition:transform .35s}.action[aria-\
pressed=true]{
border-color:var(--text);background:var(--soft);font-weight:700}.named{padding-bottom:1px;border-bottom:3px solid var(--colour);border-radius:3px 3px 0 0;background:color-mix(in srgb,var(--colour) 17%\
,var(--page))}.entityscope .asked{padding:.6em .8em;border:1px solid
var(--rule);border-radius:10px;font-size:1.3em;line-height:1.6;overflow-wrap:anywhere}.effects{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:1.4em;min-height:0;overflow-y:auto}.effect\
s .detail{display:flex;flex-direction:column;gap:.5em;padding-right:4px}.effects .bar{
column-gap:1.4em;margin-bottom:.3em;font-size:1em}.result{padding:.4em .8em;border:1px solid transparent;border-radius:8px}.result.chosen{border-color:var(--faint);background:var(--soft)}.result heade\
r{
display:flex;gap:1em;align-items:baseline;justify-content:space-between}.result .lead{white-space:nowrap}.result .track{background:none}.result .measure{font-size:1em;grid-template-columns:5em minmax(\
0,1fr)
3.4em}.result .sentence{font-weight:400}@container component (max-width: 680px){.effects{grid-template-columns:minmax(0,1fr)}}
`},mountExample:{mount:Lo,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
olor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.quoted:not(.now,.hit){color:color-mix(in srgb,var(--voice) 42%,var(--text))}.voiced .speakers>.person{display:none}.speakers .aside{display:block;color:var(--faint);font-weight:40\
0;letter-spacing:0;text-transform:none}
@container (max-width: 430px){.voice .aside{display:inline;margin-left:.4em}}.answer-given{font-size:1.15em}.answer-given .quiet{white-space:nowrap}.reason{color:var(--faint)}.answer-given .person{dis\
play:inline-block}.example{display:flex;flex-direction:column;gap:.6em;min-height:0}.example .script{font-size:1.2em}.caption{padding:.1em .8em;border-left:3px solid var(--accent)}
`},mountGuesses:{mount:No,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
olor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.named{padding-bottom:1px;border-bottom:3px solid var(--colour);border-radius:3px 3px\
 0 0;background:color-mix(in srgb,var(--colour) 17%,var(--page))}.entityscope .asked{padding:.6em .8em;border:1px solid
var(--rule);border-radius:10px;font-size:1.3em;line-height:1.6;overflow-wrap:anywhere}.guesses{min-height:0;margin-top:.5em;overflow:auto}.guesses table{width:100%;border-collapse:collapse;white-space\
:nowrap}.guesses :is(th,td){padding:.16em .7em;border-bottom:1px solid var(--soft);text-align:left}
.guesses thead .quiet{font-weight:400}.guesses tbody th{color:var(--faint);font-size:.88em;font-weight:400}.words-guessed{display:grid;grid-auto-columns:minmax(6.5em,1fr);grid-auto-flow:column;gap:.5e\
m}
.guess{overflow:hidden;text-overflow:ellipsis}.standing{display:grid;grid-template-columns:minmax(3em,1fr) 7.5em;gap:.5em;align-items:center}@container component (max-width: 62em){.guess:nth-child(n+3\
){
display:none}}@container component (max-width: 44em){.guesses :is(th,td){padding-inline:.25em}.guesses thead th{font-size:.8em;white-space:normal}.guess:nth-child(n+2),.standing .track{display:none}.s\
tanding{
display:block}.standing .quiet{display:block;font-size:.7em}}
`},mountHomework:{mount:ar,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.homework .script{max-height:60vh}.homework.fitted .script{flex:1;min-height:8em;max-height:none}.linking{display:grid;gap:.3em}.linking .chips{font-size:1em}.choices{display:grid;\
gap:.35em}.choices .action{display:flex;align-items:baseline;gap:.5em;padding:.3em .5em;text-align:left;overflow-wrap:anywhere}.letter{flex:none;width:1.5em;border-radius:50%;font-weight:700;
line-height:1.5;text-align:center}[aria-pressed=true]>.letter{background:var(--text);color:var(--page)}.device{display:flex;align-items:center;gap:.6em;color:var(--faint);font-size:.85rem;line-height:\
1.25}.device .number{white-space:nowrap}.device progress{display:none;flex:1;min-width:2em;max-width:22em;
accent-color:var(--accent)}.device:is([data-state=loading],[data-state=starting]) progress{display:block}.device:is([data-state=absent],[data-state=unserved],[data-state=failed]){padding:.3em .7em;bor\
der-radius:7px;
background:color-mix(in srgb,#e69f00 18%,var(--page));color:var(--text)}.device code{white-space:nowrap}.homework textarea{flex:1;min-height:9em;font-size:1.05em;line-height:1.6;resize:vertical}.tryin\
g{display:flex;flex-wrap:wrap;align-items:baseline;gap:.3em .8em}.outcome{flex:1 1 16em;max-height:7em;overflow-y:auto;
overflow-wrap:anywhere}@media(max-width:800px){.homework.fitted:has(textarea){height:auto}.outcome{max-height:none}}.homework{display:flex;flex-direction:column;gap:.5em}.task-heading{color:var(--fain\
t)}.homework .bar{margin:0}.homework :is(input,textarea){padding:.25em .5em;border:1px solid var(--faint);border-radius:6px;
background:var(--page);color:inherit;font:inherit}.homework label{display:flex;align-items:center;gap:.5em;white-space:nowrap}.homework input{flex:1;width:8em;min-width:0}.homework .action[aria-presse\
d=true]{
border-color:var(--accent);background:color-mix(in srgb,var(--accent) 14%,var(--page));box-shadow:0 0 0 1px var(--accent)}.homework .caution{color:color-mix(in srgb,#e06000 65%,var(--text));font-weigh\
t:600}
.handing-in{display:grid;gap:.4em;padding-top:.6em;border-top:1px solid var(--rule);overflow-wrap:anywhere}.handing-in .chips{gap:.3em}.handing-in .chips .action{padding-inline:.45em;opacity:1}.handin\
g-in
[aria-current]{border-color:var(--text);font-weight:700}.handing-in .bar .grows{flex-basis:15em}
`},mountInspector:{mount:br,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft:\
 color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.quoted:not(.now,.hit){color:color-mix(in srgb,var(--voice) 42%,var(--text))}.voiced .speakers>.person{display:none}.speakers .aside{display:block;color:var(--faint);font-weight:40\
0;letter-spacing:0;text-transform:none}
@container (max-width: 430px){.voice .aside{display:inline;margin-left:.4em}}.unknown{text-decoration:underline wavy var(--faint);text-decoration-skip-ink:none}.marking .token{cursor:pointer;user-sele\
ct:none}.marking .anchor{outline:2px dashed currentcolor}.marking .token:hover{
background:var(--rule)}.gold select{max-width:70%}.answer-given{font-size:1.15em}.answer-given .quiet{white-space:nowrap}.reason{color:var(--faint)}.answer-given .person{display:inline-block}.diagram{\
display:flex;flex-wrap:wrap;align-items:center;gap:.5em 1.3em;margin:.4em 0}.stage{position:relative;display:grid;gap:.25em}.stage:not(:last-child):after{content:"\\2192";position:absolute;top:calc(50%\

- .7em);left:100%;width:1.3em;text-align:center;color:var(--faint)}.part{padding:.25em .6em;border:1px solid var(--rule);border-radius:7px;white-space:nowrap}.part:hover{border-color:var(--accent)}.pa\
rt.lit{
border-color:var(--accent);background:color-mix(in srgb,var(--accent) 26%,var(--page))}.part[aria-pressed=true]{box-shadow:0 0 0 2px var(--text)}.why{display:grid;gap:.15em}.term{display:grid;grid-tem\
plate-columns:5em 1fr 4em;gap:.5em;align-items:center;font-size:.9em}.term .number{text-align:right}.axis{position:relative;height:1em;background:linear-gradient(var(--rule),var(--rule))
center / 1px 100% no-repeat}.axis span{position:absolute;top:15%;height:70%;width:calc(50% * var(--size));border-radius:2px}.for{left:50%;background:var(--colour)}.against{right:50%;background:var(--n\
obody)}.gold .person{display:inline-block;margin-right:.6em;font-weight:700}.cards{display:grid;grid-template-columns:repeat(auto-fit,minmax(9.4em,1fr));gap:.4em;margin-top:.3em}.card{padding:.4em .55\
em;border:1px
solid transparent;border-radius:8px;background:var(--soft)}.card.chosen{border-color:var(--faint)}.card li{display:flex;justify-content:space-between;gap:.3em;font-size:.88em}.card li:first-child{font\
-weight:700}
.card .person{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.fitted .card :is(li:not(:first-child),p){display:none}@media(max-height:800px){.card li:nth-child(n+3){display:none}}
`},mountKeeper:{mount:Lr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
lor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.keeper{display:flex;align-items:center;gap:1em;inset:auto 1rem 1rem auto;width:min(3\
2rem,100vw - 2rem);padding:.7em 1em;border:2px solid #e69f00;border-radius:8px;background:var(--page);color:var(--text);
box-shadow:0 6px 24px #0003}.keeper .action{margin-left:auto}
`},mountKeptWork:{mount:Ir,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.kept-work{display:grid;gap:.4em;overflow-wrap:anywhere}.kept-work summary{cursor:poi\
nter;font-size:.88em}.kept-work .chips .chips{font-size:1em}.kept-work ul{margin:0;padding:0;list-style:none}.kept-work
li{padding:.4em 0;border-bottom:1px solid var(--rule)}.kept-work li>p:first-child{font-size:.88em}
`},mountLabeller:{mount:Kr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.entityscope .labeller:focus-visible{outline:none}.labeller .inspector{grid-template-columns:minmax(0,5fr) minmax(0,3fr)}.labeller .inspector>*{height:max(21em,100vh - 19.5rem)}.la\
beller .context .script{
height:100%;max-height:none}.labeller progress{width:9em;accent-color:var(--accent)}.labeller .grows{overflow:hidden;text-align:right;text-overflow:ellipsis;white-space:nowrap}.labeller .detail{gap:.3\
em;
overflow-wrap:anywhere}.labeller .more{padding:.5em 1em}.labeller .mention.open>.words{background-image:repeating-linear-gradient(to right,var(--colour) 0 3px,transparent 3px 6px)}.labeller .mention.o\
pen:not(.in-chain)>
.words{background-color:transparent}.labeller .open>.tag{font-style:italic}.labeller .mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 28%,var(--page))}.labeller .mention[aria-\
pressed=true]>
.words{box-shadow:0 0 0 3px var(--text)}.labeller .words{transition:none}.labeller .said{margin-top:auto;font-size:.92em}.labeller .choices{margin-top:.4em;list-style:none}.choices button,.keys button\
{
display:flex;align-items:baseline;gap:.45em;border-radius:6px;text-align:left}.choices button{width:100%;padding:.15em .3em}.choices .quiet{margin-left:auto;white-space:nowrap}.choices [aria-current=t\
rue]{
box-shadow:inset 0 0 0 2px var(--accent)}:is(.choices,.keys) button:hover{background:var(--soft)}.keys{display:flex;flex-wrap:wrap;gap:.35em 1.1em;margin-top:.6em;font-size:.88em}.labeller kbd{flex:no\
ne;
min-width:1.6em;padding:0 .35em;border:1px solid var(--rule);border-bottom-width:2px;border-radius:5px;background:var(--soft);font:inherit;font-size:.9em;font-weight:600;text-align:center}.prompt labe\
l{
display:grid;gap:.2em;font-weight:600}.prompt input{min-width:0;padding:.3em .5em;border:1px solid var(--rule);border-radius:6px;background:var(--page);color:inherit;font:inherit;font-weight:400}@cont\
ainer component
(max-width: 680px){.labeller .inspector{grid-template-columns:minmax(0,1fr)}.labeller .inspector>.context{height:42vh}.labeller .inspector>.detail{height:auto}}
`},mountLayers:{mount:Qr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
lor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.scrubber{display:flex;flex:1 1 20em;min-width:0;gap:.7em;align-items:center}.scrubbe\
r input{flex:1;min-width:4em;accent-color:var(--accent)}.scrubber .scrubber-play{min-width:4.6em;border-color:var(--text);
background:var(--text);color:var(--page);font-weight:600}.scrubber-name{min-width:9.5em;font-weight:600;font-variant-numeric:tabular-nums}.chart-footer{display:flex;flex-wrap:wrap;gap:.2em 1em;align-i\
tems:start;justify-content:flex-end}.chart-footer>p{flex:1 1 16em}.saving{display:flex;gap:.5em;align-items:center;font-size:.8em}.layer-view{display:grid;grid-template-columns:minmax(0,1fr);gap:.3em}\
.layer-bar,.layer-key{display:flex;flex-wrap:wrap;gap:.1em .5em;justify-content:center}.layer-panels{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));
gap:.6em 1.4em}.layer-panels svg{width:100%;max-height:max(18rem,var(--height) - 7.5rem)}.layer-panels .dot{cursor:pointer;transition:cx 1s,cy 1s}.cluster-labels{pointer-events:none}.layer-view:focus-\
within
.cluster-labels>*{animation:appear 1.1s steps(1)}.pointed{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}@keyframes appear{0%{opacity:0}}@media(prefers-reduced-motion){.layer-panels .dot,.l\
ayer-view:focus-within
.cluster-labels>*{transition:none;animation:none}}@container (max-width: 600px){.layer-panels{grid-template-columns:minmax(0,1fr)}}
`},mountLearning:{mount:ti,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.chart-footer{display:flex;flex-wrap:wrap;gap:.2em 1em;align-items:start;justify-cont\
ent:flex-end}.chart-footer>p{flex:1 1 16em}.saving{display:flex;gap:.5em;align-items:center;font-size:.8em}.scrubber{display:flex;flex:1 1 20em;min-width:0;gap:.7em;align-items:center}.scrubber input{\
flex:1;min-width:4em;accent-color:var(--accent)}.scrubber .scrubber-play{min-width:4.6em;border-color:var(--text);
background:var(--text);color:var(--page);font-weight:600}.scrubber-name{min-width:9.5em;font-weight:600;font-variant-numeric:tabular-nums}.learning{display:grid;grid-template-columns:minmax(0,7fr) min\
max(0,3fr);gap:.8em 1.4em;margin-top:.6em}.slots-table{overflow-x:auto}.slots-table table{width:100%;border-spacing:2px;font-size:min(1em,1.85cqw)}
.slots-table th{padding:.25em .3em;font-weight:400;text-align:left}.slots-table th[scope=col]{min-width:4.3em;border-bottom:3px solid var(--colour);font-weight:700;text-align:center}.slots-table th:fi\
rst-child{
width:16em;min-width:8em}.slots-table td{border-radius:4px;background:color-mix(in srgb,var(--colour) calc(48% * var(--gate)),var(--soft));text-align:center}.slots-table td span{display:block;filter:b\
lur(calc(.22em
* var(--blur)))}.learning .learned-reply{margin:.4em 0;padding:.35em .6em;border-left:4px solid var(--accent);background:var(--soft);font-size:1.1em}.curve{display:block;width:100%}@container (max-wid\
th:
680px){.slots-table table{font-size:.8em}.learning{grid-template-columns:minmax(0,1fr)}}
`},mountNetwork:{mount:oi,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
olor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.whole{display:grid;grid-template-columns:minmax(0,1fr);gap:.7em}.in-a-step{--lanes: \
calc(var(--height) - 7em);--ring: calc(var(--height) - 9em);max-height:var(--height);overflow:hidden auto;grid-auto-rows:max-content}
.whole h3{font-size:1.25em}.card{min-width:0;padding:.7em .9em;border:1px solid var(--rule);border-radius:10px}.whole .card>h4{margin-bottom:.4em;font-size:1.05em}.chip{padding:.1em .6em;border:1px so\
lid
var(--rule);border-radius:1em}.chip b{margin-left:.3em;font-variant-numeric:tabular-nums}button.chip:hover,.chip[aria-pressed=true]{border-color:var(--text)}.chip[aria-pressed=true]{background:var(--t\
ext);
color:var(--page)}.link{color:var(--faint);font-size:.85rem;text-align:left;text-decoration:underline;text-decoration-color:var(--rule);text-underline-offset:.2em}.link:hover{color:var(--accent)}.mean\
t{color:inherit;background:none;text-decoration:underline 2px var(--colour, var(--nobody));text-underline-offset:.2em}mark.meant{padding:0 .1em;border-radius:3px;background:color-mix(in srgb,var(--col\
our)
28%,transparent);font-weight:650}.share{padding:0 .45em;border:1px solid color-mix(in srgb,var(--colour) 45%,transparent);border-radius:5px;background:linear-gradient(to right,color-mix(in srgb,var(--\
colour)
32%,transparent) var(--share),transparent 0);overflow-wrap:anywhere}.share small{margin-left:.4em;color:var(--faint)}.memory{display:grid;gap:.4em;justify-items:start;align-content:start}.memory ol{wi\
dth:100%;
max-height:19em;overflow-y:auto;list-style:none}.memory li{padding:.25em 0}.memory .person{font-weight:600}.beside{display:grid;grid-template-columns:minmax(0,1fr);gap:.8em;align-items:start}@containe\
r (min-width:
800px){.beside:has(.memory){grid-template-columns:minmax(0,1fr) 21em}}.opened{scroll-margin:4rem 0 1rem}.lines{display:grid;gap:.45em}.lines header{display:flex;gap:1em;align-items:baseline;justify-co\
ntent:space-between}.entityscope .lines h4{font-size:1.05em}.lines ol{
max-height:19em;overflow-y:auto;list-style:none}.lines li{display:grid;grid-template-columns:8.5em minmax(0,1fr);gap:0 .8em;padding:.4em 0;border-top:1px solid var(--rule);overflow-wrap:anywhere}.line\
s
li .chips{gap:0 1em}.lines .by{display:grid;align-content:start;font-weight:600}@container (max-width: 600px){.lines li{grid-template-columns:minmax(0,1fr)}}.top{gap:.3em 1em;font-size:1em}.top select\
{max-width:min(100%,22em)}.added{flex:1 1 20em;font-size:.92em}.sides{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,24em),1fr));gap:.8em}
.ring{display:block;width:100%;max-height:max(18em,var(--ring, 58vh));overflow:visible}.arrow{opacity:.78;cursor:pointer;transition:opacity .15s}.arrow:hover,.arrow.chosen{opacity:1}.ring:has(.chosen)\

.arrow:not(.chosen,:hover){opacity:.3}.ring .arrow.dim{opacity:.06}.shaft{fill:none;stroke:var(--colour)}.reach{fill:none;stroke:transparent;stroke-width:7}.head{fill:var(--colour)}.seat circle{stroke\
:var(--page);
stroke-width:2}.seat text{fill:var(--text);font-size:15px;font-weight:650}.matrix{overflow-x:auto}.matrix table{width:100%;border-spacing:2px;font-size:.85em;table-layout:fixed}.matrix :is(th,td){padd\
ing:0}
.matrix .corner{width:8.5em;vertical-align:bottom}.matrix th{overflow:hidden;font-weight:600;text-align:left;text-overflow:ellipsis;white-space:nowrap}.matrix th[scope=col]{text-align:center;vertical-\
align:bottom}
.matrix th[scope=col] span{display:inline-block;max-height:7em;overflow:hidden;padding-top:.2em;rotate:180deg;text-overflow:ellipsis;vertical-align:bottom;writing-mode:vertical-rl}.matrix td:not(.corn\
er){
height:1.85em;border-radius:4px;background:var(--soft)}.matrix td.self{background:none}.matrix button{display:block;width:100%;height:1.85em;border-radius:4px;background:color-mix(in srgb,var(--colour\
)
var(--shade),var(--page))}.matrix button:is(:hover,[aria-pressed=true]){box-shadow:inset 0 0 0 2px var(--text)}.trust table{width:min(100%,54em);margin-bottom:.4em;border-collapse:collapse;font-size:.\
9em;
text-align:center}.trust :is(th,td){padding:.15em .3em}.trust th[scope=col]{color:var(--faint);font-weight:400}.trust th[scope=row]{font-weight:400;text-align:left}.trust tr:nth-child(n+3){border-top:\
1px
solid var(--rule)}@container (max-width: 600px){.card.side{padding:.6em .4em}.seat text{font-size:17px}.matrix table{border-spacing:1px;font-size:.7em}.matrix .corner{width:6.2em;font-size:1em}.matrix\

button{height:2.4em}}
`},mountPassage:{mount:ii,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
olor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.whole{display:grid;grid-template-columns:minmax(0,1fr);gap:.7em}.in-a-step{--lanes: \
calc(var(--height) - 7em);--ring: calc(var(--height) - 9em);max-height:var(--height);overflow:hidden auto;grid-auto-rows:max-content}
.whole h3{font-size:1.25em}.card{min-width:0;padding:.7em .9em;border:1px solid var(--rule);border-radius:10px}.whole .card>h4{margin-bottom:.4em;font-size:1.05em}.chip{padding:.1em .6em;border:1px so\
lid
var(--rule);border-radius:1em}.chip b{margin-left:.3em;font-variant-numeric:tabular-nums}button.chip:hover,.chip[aria-pressed=true]{border-color:var(--text)}.chip[aria-pressed=true]{background:var(--t\
ext);
color:var(--page)}.link{color:var(--faint);font-size:.85rem;text-align:left;text-decoration:underline;text-decoration-color:var(--rule);text-underline-offset:.2em}.link:hover{color:var(--accent)}.mean\
t{color:inherit;background:none;text-decoration:underline 2px var(--colour, var(--nobody));text-underline-offset:.2em}mark.meant{padding:0 .1em;border-radius:3px;background:color-mix(in srgb,var(--col\
our)
28%,transparent);font-weight:650}.share{padding:0 .45em;border:1px solid color-mix(in srgb,var(--colour) 45%,transparent);border-radius:5px;background:linear-gradient(to right,color-mix(in srgb,var(--\
colour)
32%,transparent) var(--share),transparent 0);overflow-wrap:anywhere}.share small{margin-left:.4em;color:var(--faint)}.memory{display:grid;gap:.4em;justify-items:start;align-content:start}.memory ol{wi\
dth:100%;
max-height:19em;overflow-y:auto;list-style:none}.memory li{padding:.25em 0}.memory .person{font-weight:600}.beside{display:grid;grid-template-columns:minmax(0,1fr);gap:.8em;align-items:start}@containe\
r (min-width:
800px){.beside:has(.memory){grid-template-columns:minmax(0,1fr) 21em}}.reading{display:grid;gap:.5em}.setting{color:var(--faint);font-style:italic}.passage{position:relative;max-height:max(22em,100vh \
- 23em);overflow-y:auto;line-height:1.6;list-style:none}.passage li{display:grid;
grid-template-columns:8.5em minmax(0,46em);gap:0 .8em;padding:.25em .3em;border-radius:6px;overflow-wrap:anywhere}.passage .asked{background:color-mix(in srgb,var(--accent) 13%,transparent)}.passage .\
by{
display:grid;align-content:start;font-weight:600}.prose .by{font-size:.85em;line-height:1.9}.tag{margin-left:.25em;color:color-mix(in srgb,var(--colour) 55%,var(--text));font-size:.68em;font-weight:60\
0;
vertical-align:.45em;line-height:1}.passage :is(.right,.wrong){font-size:.72em}@container (max-width: 600px){.passage li{grid-template-columns:minmax(0,1fr)}}
`},mountPerson:{mount:ai,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
lor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.whole{display:grid;grid-template-columns:minmax(0,1fr);gap:.7em}.in-a-step{--lanes: \
calc(var(--height) - 7em);--ring: calc(var(--height) - 9em);max-height:var(--height);overflow:hidden auto;grid-auto-rows:max-content}
.whole h3{font-size:1.25em}.card{min-width:0;padding:.7em .9em;border:1px solid var(--rule);border-radius:10px}.whole .card>h4{margin-bottom:.4em;font-size:1.05em}.chip{padding:.1em .6em;border:1px so\
lid
var(--rule);border-radius:1em}.chip b{margin-left:.3em;font-variant-numeric:tabular-nums}button.chip:hover,.chip[aria-pressed=true]{border-color:var(--text)}.chip[aria-pressed=true]{background:var(--t\
ext);
color:var(--page)}.link{color:var(--faint);font-size:.85rem;text-align:left;text-decoration:underline;text-decoration-color:var(--rule);text-underline-offset:.2em}.link:hover{color:var(--accent)}.mean\
t{color:inherit;background:none;text-decoration:underline 2px var(--colour, var(--nobody));text-underline-offset:.2em}mark.meant{padding:0 .1em;border-radius:3px;background:color-mix(in srgb,var(--col\
our)
28%,transparent);font-weight:650}.share{padding:0 .45em;border:1px solid color-mix(in srgb,var(--colour) 45%,transparent);border-radius:5px;background:linear-gradient(to right,color-mix(in srgb,var(--\
colour)
32%,transparent) var(--share),transparent 0);overflow-wrap:anywhere}.share small{margin-left:.4em;color:var(--faint)}.memory{display:grid;gap:.4em;justify-items:start;align-content:start}.memory ol{wi\
dth:100%;
max-height:19em;overflow-y:auto;list-style:none}.memory li{padding:.25em 0}.memory .person{font-weight:600}.beside{display:grid;grid-template-columns:minmax(0,1fr);gap:.8em;align-items:start}@containe\
r (min-width:
800px){.beside:has(.memory){grid-template-columns:minmax(0,1fr) 21em}}.opened{scroll-margin:4rem 0 1rem}.lines{display:grid;gap:.45em}.lines header{display:flex;gap:1em;align-items:baseline;justify-co\
ntent:space-between}.entityscope .lines h4{font-size:1.05em}.lines ol{
max-height:19em;overflow-y:auto;list-style:none}.lines li{display:grid;grid-template-columns:8.5em minmax(0,1fr);gap:0 .8em;padding:.4em 0;border-top:1px solid var(--rule);overflow-wrap:anywhere}.line\
s
li .chips{gap:0 1em}.lines .by{display:grid;align-content:start;font-weight:600}@container (max-width: 600px){.lines li{grid-template-columns:minmax(0,1fr)}}.profile{display:flex;flex-wrap:wrap;gap:.6\
em 2em;justify-content:space-between;padding:.2em 0 .2em .9em;border-left:6px solid var(--colour)}.profile>:first-child{display:grid;flex:1 1 18em;gap:.25em;
align-content:start;overflow-wrap:anywhere}.entityscope .profile h3{font-size:1.8em;line-height:1.1}.figures{display:grid;flex:0 1 30em;grid-template-columns:repeat(auto-fit,minmax(6.5em,1fr));gap:.3e\
m;
align-content:start}.figure{display:grid;align-content:start;padding:.3em .5em;border-radius:8px;color:var(--faint);font-size:.85em;text-align:left}.figure b{color:var(--text);font-size:1.9em;line-hei\
ght:1.1}
button.figure{background:var(--soft)}:is(button.figure,.stack button):is(:hover,[aria-pressed=true]){box-shadow:inset 0 0 0 2px var(--text)}.cards{display:grid;grid-template-columns:repeat(auto-fit,mi\
nmax(min(100%,24em),1fr));
gap:.8em}.entityscope .rows{margin-bottom:.4em;list-style:none}.rows.long{max-height:20em;overflow-y:auto}.rows li{display:grid;grid-template-columns:min(9em,34%) minmax(0,1fr);gap:.5em;align-items:ba\
seline;
padding:.18em 0}.rows .person{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.stack{display:flex;gap:2px}.stack button{flex:0 1 var(--length);padding:.1em .35em;border-radius:4px;font-size:\
.85em;
text-align:left}@container (max-width: 600px){.figures{grid-template-columns:1fr 1fr}}.face{background:color-mix(in srgb,var(--accent) 45%,var(--page))}.back{background:color-mix(in srgb,var(--text) 1\
8%,var(--page))}
`},mountPlayer:{mount:nn,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
lor-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.quoted:not(.now,.hit){color:color-mix(in srgb,var(--voice) 42%,var(--text))}.voiced .speakers>.person{display:none}.speakers .aside{display:block;color:var(--faint);font-weight:40\
0;letter-spacing:0;text-transform:none}
@container (max-width: 430px){.voice .aside{display:inline;margin-left:.4em}}.storyline{flex:3 1 20em;min-width:0}.storyline figcaption{display:flex;flex-wrap:wrap;gap:0 1.1em}.storyline strong{color:\
var(--text)}.mark:before{content:"";display:inline-block;margin-right:.35em;background:var(--nobody);
vertical-align:middle}.bar-mark:before{width:1.3em;height:4px}.dot-mark:before{width:.6em;height:.6em;border-radius:50%}.hill-mark:before{width:1.3em;height:.8em;opacity:.45;clip-path:polygon(0 100%,0\

0,100% 65%,100% 100%)}.chart{position:relative;overflow:hidden;contain:paint;cursor:col-resize;touch-action:pan-y;user-select:none}.chart svg{display:block;width:100%;will-change:transform}.ahead{posi\
tion:absolute;
inset:2px 0 1.1em;border-left:1.5px solid var(--text);background:color-mix(in srgb,var(--page) 32%,transparent);pointer-events:none;will-change:translate}.lighting .life:not(.in-chain){opacity:.3}.scr\
ubber{flex:1 1 5em;min-width:0;height:1.4em;appearance:none;background:linear-gradient(var(--rule),var(--rule)) center / 100% 4px no-repeat;cursor:pointer}.scrubber::-webkit-slider-thumb{width:15px;
height:15px;appearance:none;border-radius:50%;background:var(--accent)}.scrubber::-moz-range-thumb{border:0;background:var(--accent)}.position{width:5.6em;height:1.35em;contain:strict;font-size:.88em;\

white-space:nowrap}.map{flex:1 1 17em;max-width:26em}.layers{display:grid;border:1px solid var(--rule);border-radius:8px;contain:paint}.layers svg{grid-area:1 / 1;width:100%;will-change:transform}.map\
 text{fill:var(--text);
font-size:12px;text-anchor:middle}.trail{fill:none;stroke-opacity:.7;stroke-linejoin:round}.other-keys{stroke:var(--faint);stroke-width:2.2;stroke-linecap:round;stroke-opacity:.3}.flips{flex:none;flex\
-wrap:nowrap;margin-bottom:.5em;overflow-x:auto;white-space:nowrap;scrollbar-width:thin}.respoken{color:color-mix(in srgb,var(--accent) 70%,var(--text))}.slot{--name: calc(var(--letters) * .56em + 1.4\
em);display:grid;grid-template-columns:min(var(--name),11em) 5rem minmax(0,1fr);gap:.55rem;align-items:center;padding:0 .4rem;border-radius:7px}.slot[data-slot]{
flex:1 0 1.7rem;max-height:2.5rem;contain:strict}.story .slot{grid-template-columns:5.6rem 5rem minmax(0,1fr) 5rem}.slot.focused{background:color-mix(in srgb,var(--colour) 12%,transparent)}.slot.in-ch\
ain{
box-shadow:inset 0 0 0 1px var(--colour)}.name{overflow:hidden;text-align:left;text-overflow:ellipsis;white-space:nowrap}.holding .name{font-weight:600}.name[aria-pressed=true]{text-decoration:underli\
ne}
.meter{display:grid;grid-template-columns:1fr 2em;gap:.35em;align-items:center;font-size:.8em;color:var(--faint)}.meter .track{overflow:hidden;border-radius:3px}.frozen .track{background:repeating-lin\
ear-gradient(135deg,var(--rule)
0 2px,transparent 2px 5px)}.state{color:var(--faint);font-size:.85rem;white-space:nowrap}.state:empty{display:none}.absent .state{grid-column:3}.reading{display:flex;flex-wrap:wrap;align-items:center;\

gap:1em .25em;height:1.55em;overflow:hidden}.piece{display:flex;align-items:baseline;gap:.3em;max-width:min(100%,13em);padding:.08em .45em;border-radius:6px;white-space:nowrap;background:color-mix(in \
srgb,var(--colour)
calc(5% + 35% * var(--strength)),transparent);color:color-mix(in srgb,var(--text) calc(72% + 28% * var(--strength)),transparent)}.piece.inherited{outline:1px dashed var(--faint);outline-offset:-1px}.p\
iece[hidden]{
display:none}.said{overflow:hidden;text-overflow:ellipsis}.piece .number{font-size:.78em}.piece .number:empty{display:none}.nearest .reading{font-size:.92em}.story .piece{font-weight:600}.strip{displa\
y:none;
width:100%;height:1.4em;border:1px solid var(--rule);image-rendering:pixelated}.raw .strip{display:block}.raw .reading{display:none}.closed :is(.name,.meter){visibility:hidden}.slot.closed{outline:1px\

dashed var(--rule);outline-offset:-2px}.slot.holding{animation:open .7s ease-out}@keyframes open{0%{background:color-mix(in srgb,var(--colour) 55%,transparent)}}@container panel (max-width: 520px){.sl\
ot,
.story .slot{grid-template-columns:min(var(--name),8.6em) 2.2rem minmax(0,1fr);gap:.35rem;font-size:.88rem}.story .slot{grid-template-columns:5rem 2.2rem minmax(0,1fr) 3.4rem}.meter{grid-template-colu\
mns:1fr;
gap:0;line-height:1.1}.meter .track{height:.4em}.piece{padding-inline:.25em;gap:.15em}.reading{column-gap:2px}.nearest .piece:nth-child(2n of.piece){display:none}}.panel{container:panel / inline-size;\
display:flex;flex-direction:column;min-height:0}.entityscope .panel h3{font-size:1em}.entityscope .sentence{flex:none;height:3.2em;margin:.15em 0 .25em;padding:.25em
.7em;overflow-y:auto;contain:strict;align-content:center;border-left:3px solid var(--accent);border-radius:0 7px 7px 0;background:var(--soft)}.heads span{color:var(--faint);font-size:.85rem;overflow:h\
idden;
text-overflow:ellipsis;white-space:nowrap}.slots{flex:1 1 auto;display:flex;flex-direction:column;min-height:3.6rem;overflow-y:auto}.against-key{flex:none;height:1.9rem;contain:strict;border-top:1px s\
olid
var(--rule);border-radius:0}.against-key .name{grid-column:span 2}.entityscope .answered{margin:.4em 0 .2em;font-size:1.1em}.panel header{display:flex;justify-content:space-between;align-items:baselin\
e;
gap:.5em}.panel header .action{padding:0;border:0;color:var(--faint);font-size:.85rem;white-space:nowrap}@container panel (max-width: 520px){.heads span{white-space:normal}.entityscope .sentence{heigh\
t:4.6em;
font-size:.92em}}.diagram{display:flex;flex-wrap:wrap;align-items:center;gap:.5em 1.3em;margin:.4em 0}.stage{position:relative;display:grid;gap:.25em}.stage:not(:last-child):after{content:"\\2192";posi\
tion:absolute;top:calc(50%
- .7em);left:100%;width:1.3em;text-align:center;color:var(--faint)}.part{padding:.25em .6em;border:1px solid var(--rule);border-radius:7px;white-space:nowrap}.part:hover{border-color:var(--accent)}.pa\
rt.lit{
border-color:var(--accent);background:color-mix(in srgb,var(--accent) 26%,var(--page))}.part[aria-pressed=true]{box-shadow:0 0 0 2px var(--text)}.workings{display:flex;flex-wrap:wrap;align-content:sta\
rt;gap:.3em 2em;padding-top:.8em;border-top:1px solid var(--rule);content-visibility:auto;contain-intrinsic-height:auto 17em}.parts{container-type:inline-size;
flex:6 1 36em;min-width:0;padding:2px}.parts .diagram{font-size:clamp(.9em,2.45cqw,1.15em)}.sums{flex:5 1 26em;min-width:0}.workings .note,.subject{min-height:2.7em}.subject{align-content:end;font-wei\
ght:600}
.equation{display:grid;margin-top:.3em;padding:.25em .6em;border-radius:7px;background:var(--soft)}.equation[hidden]{display:none}.symbols{color:var(--faint)}.skipped .symbols{text-decoration:line-thr\
ough}
.edited{border-left:3px solid var(--accent);font-weight:600}.player{--stage: clamp(21.8rem, var(--window-height, 100vh) - 36rem, 34rem);display:grid;grid-template-columns:minmax(0,5fr) minmax(0,6fr);g\
ap:.6em 1.2em}.scene{display:flex;flex-direction:column;min-height:0;
max-height:var(--stage)}.player .script{flex:1 1 auto;font-size:1.04em}.player .turn{contain:layout}.player .token{cursor:pointer}.panels{display:grid;grid-template-columns:minmax(0,1fr);gap:.6em 1.2e\
m;
min-height:0}.panel{max-height:var(--stage)}.now{border-radius:3px;background:var(--text);color:var(--page);box-shadow:0 0 0 1px var(--text)}.numbered .now{border-radius:0;box-shadow:0 0 0 3px var(--t\
ext)}
.arcs.past{opacity:.3}.beneath{display:grid;grid-template-columns:minmax(0,1fr);gap:.6em 1.6em;margin-top:.6em}.beneath:empty{display:none}.overview{display:flex;flex-wrap:wrap;align-content:start;gap\
:.2em
1.2em}.overall{flex-basis:100%;font-weight:600}.several .player{grid-template-columns:minmax(0,1fr)}.several .scene{max-height:max(12em,calc(.26 * var(--window-height, 100vh)))}.several :is(.panels,.b\
eneath){
grid-template-columns:repeat(2,minmax(0,1fr))}.fitted .player{--stage: none;flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitted.several .player{grid-template-rows:minmax(6em,2fr) minmax(0,4fr\
)}
.fitted.several .scene{max-height:none}.fitted .panels{grid-auto-rows:minmax(12em,1fr);overflow-y:auto}.fitted .beneath{flex:none;max-height:42%;overflow-y:auto}@container component (min-width: 1500px\
){
.component-box:has(.player){font-size:1.1em}}@container component (min-width: 1150px){.several .player{grid-template-columns:minmax(0,1fr) minmax(0,2.4fr)}.several .scene{max-height:var(--stage)}.fitt\
ed.several
.player{grid-template-rows:minmax(0,1fr)}}@container component (max-width: 680px){.player,.several :is(.panels,.beneath){grid-template-columns:minmax(0,1fr)}.player .scene{max-height:calc(.4 * var(--w\
indow-height,
100vh))}.player .panel{max-height:none}.fitted .player{grid-template-rows:minmax(6em,2fr) minmax(0,4fr)}}
`},mountPointing:{mount:Ai,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.quoted:not(.now,.hit){color:color-mix(in srgb,var(--voice) 42%,var(--text))}.voiced .speakers>.person{display:none}.speakers .aside{display:block;color:var(--faint);font-weight:40\
0;letter-spacing:0;text-transform:none}
@container (max-width: 430px){.voice .aside{display:inline;margin-left:.4em}}.answer-given{font-size:1.15em}.answer-given .quiet{white-space:nowrap}.reason{color:var(--faint)}.answer-given .person{dis\
play:inline-block}.head-map{display:grid;grid-template-columns:1.1em minmax(0,1fr);max-width:36em}.head-map :is(.across,.down,.edge){place-self:center;color:var(--faint);font-size:.75em}.head-map .acr\
oss{grid-column:2}
.head-map .down{rotate:180deg;writing-mode:vertical-rl}.head-map .cells{display:grid;grid-template-columns:1.2em repeat(var(--heads),minmax(0,1fr));gap:2px}.head-map .cell{--ink: #0b63b0;height:clamp(\
1.5em,3vh,2.4em);
border-radius:3px;background:color-mix(in srgb,var(--ink) var(--strength),var(--soft));font-size:.76em;font-variant-numeric:tabular-nums}.head-map .below{--ink: color-mix(in srgb, #e08a00 55%, var(--p\
age))}
.head-map .strong{color:#fff}.head-map .cell:hover{box-shadow:0 0 0 1px var(--text)}.head-map .cell[aria-pressed=true]{z-index:1;box-shadow:0 0 0 1px var(--page),0 0 0 3px var(--text);font-weight:700}\

.measure{display:grid;grid-template-columns:12.5em minmax(0,1fr) 3em;gap:.5em;align-items:center;font-size:.9em}.measure .number{text-align:right}.measure .fill{transition:transform .35s}.action[aria-\
pressed=true]{
border-color:var(--text);background:var(--soft);font-weight:700}.pointing>*{height:max(31em,100vh - 15rem)}.pointing .reading{display:flex;flex-direction:column;min-height:0}.pointing .script{flex:1}.\
pointing .caption{margin-top:.6em;padding:.1em .8em;border-left:3px
solid var(--accent)}.pointing .detail{padding-right:4px}.pointing .scores{max-width:36em}@container component (max-width: 680px){.pointing>*{height:auto}.pointing .script{flex:auto}}
`},mountQuiz:{mount:Ei,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: colo\
r-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.quiz .chips{font-size:1em}.ranking li{--colour: var(--faint);display:grid;grid-template-columns:8em 1fr 4.5em;gap:.6em;align-items:center;padding:.25em 0}.ranking .you{--colour: v\
ar(--accent);font-weight:700}
`},mountSaver:{mount:Yr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: col\
or-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.chart-footer{display:flex;flex-wrap:wrap;gap:.2em 1em;align-items:start;justify-cont\
ent:flex-end}.chart-footer>p{flex:1 1 16em}.saving{display:flex;gap:.5em;align-items:center;font-size:.8em}
`},mountSelection:{mount:Ci,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft:\
 color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.selected{max-height:18rem;margin-top:.4rem;overflow:auto}.selected table{width:100%;\
border-collapse:collapse;font-size:.92rem}.selected :is(th,td){padding:.25rem .5rem;border-bottom:1px solid var(--rule);
text-align:left}.selected th{position:sticky;top:0;background:var(--page);color:var(--faint);font-weight:400}.selected button{text-align:left}.selected button:hover{text-decoration:underline}.selected\

mark{padding:0 .15em;border-radius:3px;background:color-mix(in srgb,var(--accent) 25%,var(--page));color:inherit;font-weight:700}
`},mountStep:{mount:Mi,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: colo\
r-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.lesson{display:grid;gap:.5em;overflow-wrap:anywhere}.lesson h2{margin:0;font-size:1.\
3em}.lesson p{position:relative}.asked p+p{margin-top:.4em}.asked{padding:.6em .8em;border-left:4px solid var(--accent);
background:var(--soft)}.defined{text-decoration:underline dotted;cursor:help}.definition{position:absolute;bottom:100%;left:0;z-index:9;display:none;max-width:28em;padding:.4em .6em;border-radius:6px;\

background:var(--text);color:var(--page);font-size:.88em;font-weight:400}.defined:is(:hover,:focus) .definition{display:block}
`},mountTimeline:{mount:Li,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
color-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.whole{display:grid;grid-template-columns:minmax(0,1fr);gap:.7em}.in-a-step{--lanes: \
calc(var(--height) - 7em);--ring: calc(var(--height) - 9em);max-height:var(--height);overflow:hidden auto;grid-auto-rows:max-content}
.whole h3{font-size:1.25em}.card{min-width:0;padding:.7em .9em;border:1px solid var(--rule);border-radius:10px}.whole .card>h4{margin-bottom:.4em;font-size:1.05em}.chip{padding:.1em .6em;border:1px so\
lid
var(--rule);border-radius:1em}.chip b{margin-left:.3em;font-variant-numeric:tabular-nums}button.chip:hover,.chip[aria-pressed=true]{border-color:var(--text)}.chip[aria-pressed=true]{background:var(--t\
ext);
color:var(--page)}.link{color:var(--faint);font-size:.85rem;text-align:left;text-decoration:underline;text-decoration-color:var(--rule);text-underline-offset:.2em}.link:hover{color:var(--accent)}.mean\
t{color:inherit;background:none;text-decoration:underline 2px var(--colour, var(--nobody));text-underline-offset:.2em}mark.meant{padding:0 .1em;border-radius:3px;background:color-mix(in srgb,var(--col\
our)
28%,transparent);font-weight:650}.share{padding:0 .45em;border:1px solid color-mix(in srgb,var(--colour) 45%,transparent);border-radius:5px;background:linear-gradient(to right,color-mix(in srgb,var(--\
colour)
32%,transparent) var(--share),transparent 0);overflow-wrap:anywhere}.share small{margin-left:.4em;color:var(--faint)}.memory{display:grid;gap:.4em;justify-items:start;align-content:start}.memory ol{wi\
dth:100%;
max-height:19em;overflow-y:auto;list-style:none}.memory li{padding:.25em 0}.memory .person{font-weight:600}.beside{display:grid;grid-template-columns:minmax(0,1fr);gap:.8em;align-items:start}@containe\
r (min-width:
800px){.beside:has(.memory){grid-template-columns:minmax(0,1fr) 21em}}.opened{scroll-margin:4rem 0 1rem}.lines{display:grid;gap:.45em}.lines header{display:flex;gap:1em;align-items:baseline;justify-co\
ntent:space-between}.entityscope .lines h4{font-size:1.05em}.lines ol{
max-height:19em;overflow-y:auto;list-style:none}.lines li{display:grid;grid-template-columns:8.5em minmax(0,1fr);gap:0 .8em;padding:.4em 0;border-top:1px solid var(--rule);overflow-wrap:anywhere}.line\
s
li .chips{gap:0 1em}.lines .by{display:grid;align-content:start;font-weight:600}@container (max-width: 600px){.lines li{grid-template-columns:minmax(0,1fr)}}.top,.key{display:flex;flex-wrap:wrap;gap:.\
1em 1.2em;align-items:baseline;justify-content:space-between}.key{--colour: var(--accent);justify-content:start}.key i{display:inline-block;width:.8em;height:.8em;
margin-right:.35em;background:var(--paint)}.key .here{width:1.2em;height:3px;vertical-align:middle}.speaks,.here{--paint: var(--colour)}.to,.away{--paint: color-mix(in srgb, var(--colour) 40%, var(--p\
age))}
.back{--paint: color-mix(in srgb, var(--text) 48%, var(--page))}.lane{display:grid;grid-template-columns:9.5em minmax(0,1fr);align-items:center}.lane svg{width:100%;height:clamp(1.8em,var(--lanes, cal\
c(100vh
- 19.5em) ) / 10,4em);overflow:visible;cursor:pointer}.lane svg>*{fill:var(--paint);pointer-events:none}.lane .cursor{fill:color-mix(in srgb,var(--text) 12%,transparent)}.lane .chosen{fill:none;stroke\
:var(--text);
stroke-width:1.5;vector-effect:non-scaling-stroke}.name{padding:.3em .5em 0 0;overflow-wrap:anywhere;font-weight:600;line-height:1;text-align:left;text-indent:.97em hanging}.name:hover{text-decoration\
:underline}
.lane.axis{font-size:1em}.axis>*{font-size:.85em}.unit{text-transform:capitalize}.ticks{position:relative;height:1.35em}.ticks span{position:absolute;left:var(--left);translate:-50%}.status{min-height\
:1.35em}
@container (max-width: 600px){.lane{grid-template-columns:minmax(0,1fr)}.unit{order:1;text-align:center}.status{min-height:4em}}
`},mountTryIt:{mount:Zi,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: col\
or-mix(in srgb, var(--text) 5%,
var(--page));--rule: color-mix(in srgb, var(--text) 18%, var(--page));--faint: color-mix(in srgb, var(--text) 74%, var(--page));container:component / inline-size;color:var(--text);font-family:var(--st\
-font,
system-ui, sans-serif);font-size:1rem;line-height:1.35}.entityscope *{box-sizing:border-box}.entityscope :is(h3,h4,p,ol,figure){margin:0;padding:0}.entityscope h3{font-size:1.15em}.entityscope h4{font\
-size:.95em}
.entityscope :focus-visible{outline:2px solid var(--accent);outline-offset:-1px}button,select{font:inherit;color:inherit}button{background:none;border:0;padding:0;cursor:pointer}select,.action{backgro\
und:var(--page);
border:1px solid var(--rule);border-radius:6px;padding:.2em .6em}.action:hover{border-color:var(--accent)}.quiet{color:var(--faint);font-size:.85rem;font-weight:400}.number{font-variant-numeric:tabula\
r-nums}
.right,.wrong{font-weight:700;margin-left:.15em}.right{color:color-mix(in srgb,#00a050 65%,var(--text))}.wrong{color:color-mix(in srgb,#ff2020 70%,var(--text))}.person:before{content:"";display:inline\
-block;
width:.62em;height:.62em;margin-right:.35em;border-radius:50%;background:var(--colour)}.bar,.chips{display:flex;flex-wrap:wrap;align-items:center;gap:.35em .55em}.bar{margin-bottom:.5em;font-size:.92e\
m}
.chips{font-size:.88em}.play{min-width:4.6em;border-color:var(--text);background:var(--text);color:var(--page);font-weight:600}.track{height:.8em;background:color-mix(in srgb,var(--text) 11%,transpare\
nt)}
.fill{display:block;height:100%;background:var(--colour);transform-origin:left}.action:disabled{opacity:.4;cursor:default}.fitted{display:flex;flex-direction:column;height:var(--height)}.dropped{posit\
ion:absolute;
--width: min(22em, 100vw - 16px);inset:auto;width:var(--width);margin:0;padding:.6em .8em;border:1px solid var(--rule);border-radius:8px;background:var(--page);color:var(--text);box-shadow:0 6px 24px \
#0003}
.dropped>*{display:flex;align-items:center;gap:.4em;padding:.2em 0}.dropped .grows{flex:1}.bar .grows{flex:1 1 16em}.method summary{width:fit-content;cursor:pointer}.entityscope .method p{max-width:52\
em;
margin-top:.3em}@media(prefers-reduced-motion:reduce){.entityscope *{animation-duration:0s;transition-duration:0s}}.script{container-type:inline-size;overflow:hidden auto;border:1px solid var(--rule);\
border-radius:10px;font-size:1.1em;--tag-rows: 1}.sheet{position:relative;padding:1em .9em .6em}.arcs{position:absolute;
inset:0;width:100%;height:100%;overflow:visible;pointer-events:none}.turn{display:grid;grid-template-columns:5.6em minmax(0,1fr);gap:.7em;align-items:baseline;padding-bottom:calc(.3em * var(--tag-rows\
))}
.speakers{display:grid;font-size:.7em;font-weight:700;letter-spacing:.05em;text-transform:uppercase;overflow-wrap:anywhere}.same-voice:not(:first-child) .speakers>:not(.respoken){display:none}.line{po\
sition:relative;
line-height:calc(1.55 + .75 * var(--tag-rows));white-space:pre-wrap;overflow-wrap:anywhere}.numbered{--tag-rows: 0}.numbered .turn{grid-template-columns:1.3em minmax(0,1fr);padding:.15em 0}.mention{--\
underline:
linear-gradient(var(--colour), var(--colour));cursor:pointer}.words{padding-bottom:2px;border-radius:3px 3px 0 0;background:var(--underline) bottom / 100% 3px no-repeat color-mix(in srgb,var(--colour)\

17%,var(--page));box-decoration-break:clone}.outer>.words{padding:2px 0 6px;background-color:transparent}.tag{position:absolute;top:0;left:0;display:block;font-size:.66em;line-height:1.15;white-space:\
nowrap;
color:color-mix(in srgb,var(--colour) 30%,var(--text))}.answer{display:block;min-height:1.15em;max-width:16em;overflow:hidden;text-overflow:ellipsis}.mistaken>.tag,.flipped>.tag{font-weight:700}.menti\
on[aria-pressed=true]>
.words{box-shadow:0 0 0 2px var(--text);border-radius:3px}.flipped>.words{outline:1.5px dashed var(--text);outline-offset:1px}.muted>.tag{display:none}.muted>.words{background:none;border-bottom:1px d\
otted
var(--faint)}.source{-webkit-text-stroke:.6px currentColor}.hit{border-radius:2px;background:#ffe066;color:#1c1c1c}.lighting .mention:not(.in-chain)>.words{background:none}.lighting .mention:not(.in-c\
hain)>
.tag{opacity:.3}.mention.in-chain>.words{background-color:color-mix(in srgb,var(--colour) 42%,var(--page))}.speakers .in-chain{border-radius:4px;background:color-mix(in srgb,var(--colour) 25%,var(--pa\
ge))}
.words,.tag{transition:background-color .12s .12s,opacity .12s .12s}.inspector{display:grid;grid-template-columns:minmax(0,11fr) minmax(0,10fr);gap:1.2em}.inspector>*{height:max(24em,var(--window-heig\
ht,
100vh) - 18rem)}.detail{display:flex;flex-direction:column;gap:.6em;overflow-y:auto}.detail>.action{align-self:flex-start}.fitted .inspector{flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitte\
d
.inspector>*{height:auto}@container component (max-width: 680px){.inspector{grid-template-columns:minmax(0,1fr)}.inspector .script{height:auto;max-height:calc(.46 * var(--window-height, 100vh))}.inspe\
ctor
.detail{height:auto}.fitted .inspector{grid-template-rows:repeat(2,minmax(0,1fr))}}@container (max-width: 430px){.script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr);gap:0;padding-bottom:c\
alc(.5em
* var(--tag-rows))}}.quoted:not(.now,.hit){color:color-mix(in srgb,var(--voice) 42%,var(--text))}.voiced .speakers>.person{display:none}.speakers .aside{display:block;color:var(--faint);font-weight:40\
0;letter-spacing:0;text-transform:none}
@container (max-width: 430px){.voice .aside{display:inline;margin-left:.4em}}.answer-given{font-size:1.15em}.answer-given .quiet{white-space:nowrap}.reason{color:var(--faint)}.answer-given .person{dis\
play:inline-block}.both{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:.45em 1.2em}.both>:not(.half){grid-column:1 / -1}.outcome strong{font-size:1.15em}.outcome [data-forget]{margin-l\
eft:auto;padding-inline:0;
border:0;color:var(--faint);text-decoration:underline}.half{position:relative;display:flex;flex-direction:column;gap:.25em;padding-top:.4em}.entityscope .half h4{position:absolute;top:-.1em;left:.9em;\

z-index:1;padding:0 .35em;background:var(--page);color:var(--faint);font-size:.8em}.half .script{max-height:16em}.changed{border-radius:2px;background:#ffe066;color:#1c1c1c}@container component (max-w\
idth:
680px){.both{grid-template-columns:minmax(0,1fr)}.half .script{max-height:11em}}.storyline{flex:3 1 20em;min-width:0}.storyline figcaption{display:flex;flex-wrap:wrap;gap:0 1.1em}.storyline strong{col\
or:var(--text)}.mark:before{content:"";display:inline-block;margin-right:.35em;background:var(--nobody);
vertical-align:middle}.bar-mark:before{width:1.3em;height:4px}.dot-mark:before{width:.6em;height:.6em;border-radius:50%}.hill-mark:before{width:1.3em;height:.8em;opacity:.45;clip-path:polygon(0 100%,0\

0,100% 65%,100% 100%)}.chart{position:relative;overflow:hidden;contain:paint;cursor:col-resize;touch-action:pan-y;user-select:none}.chart svg{display:block;width:100%;will-change:transform}.ahead{posi\
tion:absolute;
inset:2px 0 1.1em;border-left:1.5px solid var(--text);background:color-mix(in srgb,var(--page) 32%,transparent);pointer-events:none;will-change:translate}.lighting .life:not(.in-chain){opacity:.3}.scr\
ubber{flex:1 1 5em;min-width:0;height:1.4em;appearance:none;background:linear-gradient(var(--rule),var(--rule)) center / 100% 4px no-repeat;cursor:pointer}.scrubber::-webkit-slider-thumb{width:15px;
height:15px;appearance:none;border-radius:50%;background:var(--accent)}.scrubber::-moz-range-thumb{border:0;background:var(--accent)}.position{width:5.6em;height:1.35em;contain:strict;font-size:.88em;\

white-space:nowrap}.map{flex:1 1 17em;max-width:26em}.layers{display:grid;border:1px solid var(--rule);border-radius:8px;contain:paint}.layers svg{grid-area:1 / 1;width:100%;will-change:transform}.map\
 text{fill:var(--text);
font-size:12px;text-anchor:middle}.trail{fill:none;stroke-opacity:.7;stroke-linejoin:round}.other-keys{stroke:var(--faint);stroke-width:2.2;stroke-linecap:round;stroke-opacity:.3}.flips{flex:none;flex\
-wrap:nowrap;margin-bottom:.5em;overflow-x:auto;white-space:nowrap;scrollbar-width:thin}.respoken{color:color-mix(in srgb,var(--accent) 70%,var(--text))}.slot{--name: calc(var(--letters) * .56em + 1.4\
em);display:grid;grid-template-columns:min(var(--name),11em) 5rem minmax(0,1fr);gap:.55rem;align-items:center;padding:0 .4rem;border-radius:7px}.slot[data-slot]{
flex:1 0 1.7rem;max-height:2.5rem;contain:strict}.story .slot{grid-template-columns:5.6rem 5rem minmax(0,1fr) 5rem}.slot.focused{background:color-mix(in srgb,var(--colour) 12%,transparent)}.slot.in-ch\
ain{
box-shadow:inset 0 0 0 1px var(--colour)}.name{overflow:hidden;text-align:left;text-overflow:ellipsis;white-space:nowrap}.holding .name{font-weight:600}.name[aria-pressed=true]{text-decoration:underli\
ne}
.meter{display:grid;grid-template-columns:1fr 2em;gap:.35em;align-items:center;font-size:.8em;color:var(--faint)}.meter .track{overflow:hidden;border-radius:3px}.frozen .track{background:repeating-lin\
ear-gradient(135deg,var(--rule)
0 2px,transparent 2px 5px)}.state{color:var(--faint);font-size:.85rem;white-space:nowrap}.state:empty{display:none}.absent .state{grid-column:3}.reading{display:flex;flex-wrap:wrap;align-items:center;\

gap:1em .25em;height:1.55em;overflow:hidden}.piece{display:flex;align-items:baseline;gap:.3em;max-width:min(100%,13em);padding:.08em .45em;border-radius:6px;white-space:nowrap;background:color-mix(in \
srgb,var(--colour)
calc(5% + 35% * var(--strength)),transparent);color:color-mix(in srgb,var(--text) calc(72% + 28% * var(--strength)),transparent)}.piece.inherited{outline:1px dashed var(--faint);outline-offset:-1px}.p\
iece[hidden]{
display:none}.said{overflow:hidden;text-overflow:ellipsis}.piece .number{font-size:.78em}.piece .number:empty{display:none}.nearest .reading{font-size:.92em}.story .piece{font-weight:600}.strip{displa\
y:none;
width:100%;height:1.4em;border:1px solid var(--rule);image-rendering:pixelated}.raw .strip{display:block}.raw .reading{display:none}.closed :is(.name,.meter){visibility:hidden}.slot.closed{outline:1px\

dashed var(--rule);outline-offset:-2px}.slot.holding{animation:open .7s ease-out}@keyframes open{0%{background:color-mix(in srgb,var(--colour) 55%,transparent)}}@container panel (max-width: 520px){.sl\
ot,
.story .slot{grid-template-columns:min(var(--name),8.6em) 2.2rem minmax(0,1fr);gap:.35rem;font-size:.88rem}.story .slot{grid-template-columns:5rem 2.2rem minmax(0,1fr) 3.4rem}.meter{grid-template-colu\
mns:1fr;
gap:0;line-height:1.1}.meter .track{height:.4em}.piece{padding-inline:.25em;gap:.15em}.reading{column-gap:2px}.nearest .piece:nth-child(2n of.piece){display:none}}.panel{container:panel / inline-size;\
display:flex;flex-direction:column;min-height:0}.entityscope .panel h3{font-size:1em}.entityscope .sentence{flex:none;height:3.2em;margin:.15em 0 .25em;padding:.25em
.7em;overflow-y:auto;contain:strict;align-content:center;border-left:3px solid var(--accent);border-radius:0 7px 7px 0;background:var(--soft)}.heads span{color:var(--faint);font-size:.85rem;overflow:h\
idden;
text-overflow:ellipsis;white-space:nowrap}.slots{flex:1 1 auto;display:flex;flex-direction:column;min-height:3.6rem;overflow-y:auto}.against-key{flex:none;height:1.9rem;contain:strict;border-top:1px s\
olid
var(--rule);border-radius:0}.against-key .name{grid-column:span 2}.entityscope .answered{margin:.4em 0 .2em;font-size:1.1em}.panel header{display:flex;justify-content:space-between;align-items:baselin\
e;
gap:.5em}.panel header .action{padding:0;border:0;color:var(--faint);font-size:.85rem;white-space:nowrap}@container panel (max-width: 520px){.heads span{white-space:normal}.entityscope .sentence{heigh\
t:4.6em;
font-size:.92em}}.diagram{display:flex;flex-wrap:wrap;align-items:center;gap:.5em 1.3em;margin:.4em 0}.stage{position:relative;display:grid;gap:.25em}.stage:not(:last-child):after{content:"\\2192";posi\
tion:absolute;top:calc(50%
- .7em);left:100%;width:1.3em;text-align:center;color:var(--faint)}.part{padding:.25em .6em;border:1px solid var(--rule);border-radius:7px;white-space:nowrap}.part:hover{border-color:var(--accent)}.pa\
rt.lit{
border-color:var(--accent);background:color-mix(in srgb,var(--accent) 26%,var(--page))}.part[aria-pressed=true]{box-shadow:0 0 0 2px var(--text)}.workings{display:flex;flex-wrap:wrap;align-content:sta\
rt;gap:.3em 2em;padding-top:.8em;border-top:1px solid var(--rule);content-visibility:auto;contain-intrinsic-height:auto 17em}.parts{container-type:inline-size;
flex:6 1 36em;min-width:0;padding:2px}.parts .diagram{font-size:clamp(.9em,2.45cqw,1.15em)}.sums{flex:5 1 26em;min-width:0}.workings .note,.subject{min-height:2.7em}.subject{align-content:end;font-wei\
ght:600}
.equation{display:grid;margin-top:.3em;padding:.25em .6em;border-radius:7px;background:var(--soft)}.equation[hidden]{display:none}.symbols{color:var(--faint)}.skipped .symbols{text-decoration:line-thr\
ough}
.edited{border-left:3px solid var(--accent);font-weight:600}.player{--stage: clamp(21.8rem, var(--window-height, 100vh) - 36rem, 34rem);display:grid;grid-template-columns:minmax(0,5fr) minmax(0,6fr);g\
ap:.6em 1.2em}.scene{display:flex;flex-direction:column;min-height:0;
max-height:var(--stage)}.player .script{flex:1 1 auto;font-size:1.04em}.player .turn{contain:layout}.player .token{cursor:pointer}.panels{display:grid;grid-template-columns:minmax(0,1fr);gap:.6em 1.2e\
m;
min-height:0}.panel{max-height:var(--stage)}.now{border-radius:3px;background:var(--text);color:var(--page);box-shadow:0 0 0 1px var(--text)}.numbered .now{border-radius:0;box-shadow:0 0 0 3px var(--t\
ext)}
.arcs.past{opacity:.3}.beneath{display:grid;grid-template-columns:minmax(0,1fr);gap:.6em 1.6em;margin-top:.6em}.beneath:empty{display:none}.overview{display:flex;flex-wrap:wrap;align-content:start;gap\
:.2em
1.2em}.overall{flex-basis:100%;font-weight:600}.several .player{grid-template-columns:minmax(0,1fr)}.several .scene{max-height:max(12em,calc(.26 * var(--window-height, 100vh)))}.several :is(.panels,.b\
eneath){
grid-template-columns:repeat(2,minmax(0,1fr))}.fitted .player{--stage: none;flex:1;min-height:0;grid-template-rows:minmax(0,1fr)}.fitted.several .player{grid-template-rows:minmax(6em,2fr) minmax(0,4fr\
)}
.fitted.several .scene{max-height:none}.fitted .panels{grid-auto-rows:minmax(12em,1fr);overflow-y:auto}.fitted .beneath{flex:none;max-height:42%;overflow-y:auto}@container component (min-width: 1500px\
){
.component-box:has(.player){font-size:1.1em}}@container component (min-width: 1150px){.several .player{grid-template-columns:minmax(0,1fr) minmax(0,2.4fr)}.several .scene{max-height:var(--stage)}.fitt\
ed.several
.player{grid-template-rows:minmax(0,1fr)}}@container component (max-width: 680px){.player,.several :is(.panels,.beneath){grid-template-columns:minmax(0,1fr)}.player .scene{max-height:calc(.4 * var(--w\
indow-height,
100vh))}.player .panel{max-height:none}.fitted .player{grid-template-rows:minmax(6em,2fr) minmax(0,4fr)}}.memory>.component-box{display:flex;flex-direction:column;gap:.5em}.memory .bar,.memory .flips,\
.memory .beneath{order:1;margin:0}.memory .what-if{order:2;font-size:.92em}.memory .what-if[hidden]{display:none}
.memory .flips{order:3}.memory .beneath{order:4}.memory .scene{gap:.3em}.what-if select,.what-if .action{max-width:11em;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.memory .answer-place{\

flex:none;min-height:1.35em}@container component (max-width: 680px){.memory .player{display:contents}.memory .panels{order:4}.memory .bar>:is(select,.dropdown,.position),.memory .bar>[aria-label$=toke\
n]{
display:none}}.share{width:min(100vw - 1.5rem,100vh - 11rem);min-width:17rem;max-width:none;padding:0;border:1px solid var(--rule);border-radius:12px;background:var(--page);color:var(--text)}.share::b\
ackdrop{background:#000a}
.shared{display:grid;gap:.3em;padding:.8em}.shared .code{width:100%;border-radius:6px}.shared .bar{flex-wrap:nowrap;margin:.3em 0 0}.shared input{flex:1;width:0;padding:.3em .5em;border:1px solid var(\
--rule);
border-radius:6px;background:var(--soft);color:inherit;font:inherit;font-size:1rem}.device{display:flex;align-items:center;gap:.6em;color:var(--faint);font-size:.85rem;line-height:1.25}.device .number\
{white-space:nowrap}.device progress{display:none;flex:1;min-width:2em;max-width:22em;
accent-color:var(--accent)}.device:is([data-state=loading],[data-state=starting]) progress{display:block}.device:is([data-state=absent],[data-state=unserved],[data-state=failed]){padding:.3em .7em;bor\
der-radius:7px;
background:color-mix(in srgb,#e69f00 18%,var(--page));color:var(--text)}.device code{white-space:nowrap}.try-it,.asking,.reply{display:flex;flex-direction:column;gap:.5em}.try-it{gap:.7em}.in-a-lesson\
{max-height:var(--height)}.in-a-lesson .reply{overflow:hidden auto}.in-a-lesson .reply>*{flex:none}.box{
position:relative}.box textarea{display:block;width:100%;min-height:3.9em;max-height:8.2em;padding:.55em 2.4em .55em .75em;border:2px solid color-mix(in srgb,var(--accent) 55%,var(--page));border-radi\
us:12px;
background:var(--soft);color:inherit;font:inherit;font-size:max(1.1em,16px);field-sizing:content;resize:vertical}.box .action{position:absolute;top:4px;right:4px;width:2.5rem;height:2.5rem;padding:0;b\
order:0;
background:none;color:var(--faint);font-size:1.5em;line-height:1}.box :placeholder-shown+.action,.asking:has(:placeholder-shown) .under-box>.action{visibility:hidden}.under-box{display:flex;align-item\
s:center;
gap:.7em;min-height:2.2rem;font-size:.92em}.under-box .device{flex:1}.pairs{display:flex;align-items:center;gap:.4em;overflow-x:auto;font-size:.92em;white-space:nowrap;scrollbar-width:none}.pairs .act\
ion{
flex:none;padding-inline:.8em;border-radius:2em}.pairs [aria-pressed=true]{border-color:var(--accent);background:color-mix(in srgb,var(--accent) 16%,var(--page))}.reply:empty{display:none}.reply[aria-\
busy=true]{
opacity:.35;transition:opacity .2s .4s}.entityscope :is(.note,.problem){padding:.3em .7em;border-left:3px solid #e69f00;font-size:.92em}.entityscope .problem{background:color-mix(in srgb,#e69f00 18%,v\
ar(--page));
font-size:1em}.prose .speakers{display:none}.prose .script:not(.numbered) .turn{grid-template-columns:minmax(0,1fr)}@container component (min-width: 681px){.pairs{flex-wrap:wrap}.short .script{font-si\
ze:1.3em}}
@media(pointer:coarse){.try-it :is(.bar,.chips,.pairs,.under-box) :is(.action,select){min-width:2.4rem;min-height:2.25rem}.try-it .bar .play{min-width:4.6em}}
`}};function ea(t,{menu:e,firstPage:n,scenePages:o,inAScene:r}){let a=new Map,s=new Map,l={};function c([m,h]){let u=Object.entries(h).map(([p,w])=>a.set(p,i("a",{},w)).get(p));return m?i("details",{name:"\
menu"},i("summary",{},m),i(".entries",{},u)):u}$(t,Object.entries(e).map(c));let d=()=>t.querySelector("details[open]")?.removeAttribute("open");return window.addEventListener("click",({target:m})=>m instanceof
Element&&m.closest("nav summary")||d()),window.addEventListener("keydown",({key:m})=>m==="Escape"&&d()),({page:m,parts:h})=>{let u=m||n;s.set(u,h),o.includes(u)&&h.scene&&(l={scene:h.scene,model:h.model});
for(let[p,w]of a){let x=s.get(p)??{};if(o.includes(p)){let g=x.scene===l.scene?[]:r;x=mt(x,{...Object.fromEntries(g.map(f=>[f,null])),...l})}w.href=xe({page:p===n?"":p,parts:x}),w.ariaCurrent=p===u?"p\
age":null}}}var ft=class extends Error{message="A part of this site did not load. Check your connection, or reload the page if the site has just been updated. A copy on your own computer needs its data folder bes\
ide index.html, and must be unzipped."},ln=class{#e=new Map;constructor({payloads:e={},scripts:n={}}){this.payloads=e,this.scripts=n}async load(e){return Object.hasOwn(this.payloads,e)?this.payloads[e]:
(this.#e.has(e)||this.#e.set(e,this.#t(e)),this.#e.get(e))}async restored(e){if(!e?.$file)return e;let n=await this.load(e.$file);return e.$holdsFiles?this.eachRestored(n):n}async eachRestored(e){let n=await Promise.
all(Object.values(e).map(o=>this.restored(o)));return Array.isArray(e)?n:Object.fromEntries(Object.keys(e).map((o,r)=>[o,n[r]]))}#t(e){return Object.hasOwn(this.scripts,e)?document.head.append(i("scri\
pt",{},this.scripts[e])):new Promise((n,o)=>{let r=()=>{s.remove(),n(s.payload)},a=()=>{s.remove(),this.#e.delete(e),o(new ft)},s=i("script",{src:`data/${e}.js`,charset:"utf-8",onload:r,onerror:a});document.
head.append(s)})}};function ta(t,{part:e}){if(!e)return null;let n=e==="token"&&t.mention?.match(/(\d{1,9})(~\d+)?$/)?.[1];return n?{token:Number(n),mention:t.mention}:/^\d{1,9}$/.test(t[e]??"")?{token:Number(t[e])}:null}
function na(t,{part:e}){if(!e)return{};let n=t?String(t.token):null;return e!=="token"?{[e]:n}:t?.mention?{mention:t.mention,token:null}:{mention:null,token:n}}function oa(t,e){return t??(typeof e?.start==
"number"?{token:e.start}:null)}var Zc={font:"Source Sans, system-ui, sans-serif",background:"transparent",view:{stroke:null},axis:{labelColor:"currentColor",labelFontSize:12,labelPadding:8,titleColor:"currentColor",titleFontSize:14,
titleFontWeight:400,titlePadding:10,gridColor:"currentColor",gridOpacity:.12,domain:!1,ticks:!1},legend:{labelColor:"currentColor",titleColor:"currentColor",labelFontSize:13,titleFontSize:13},header:{
labelColor:"currentColor",titleColor:"currentColor"},title:{color:"currentColor"}};async function ra({title:t,spec:e,library:n,name:o,guide:r,zoom:a},s){let[l]=await Promise.all([s.files.restored(e),s.
files.load(n),document.fonts.ready]),c=innerWidth>=1800&&innerHeight>=1e3,d=a&&innerWidth>1e3?a*(c?1.4:1):1,m=i(".chart-plot"),h=()=>({layers:[...m.querySelectorAll("svg")],title:t,guide:r}),u=i("figu\
re.figure",{},i("figcaption",{},t),i(".chart-pane",{tabindex:0},m));return u.append(de(u,`entityscope-${o}`,h,r)),s.whenShown(async()=>{let p=()=>Math.floor(m.clientWidth/d)-12,w={...l,width:p(),autosize:{
type:"fit-x"}},x={renderer:"svg",actions:!1,ast:!0,config:Zc},g=Reflect.get(window,"vegaEmbed"),{view:f,finalize:b}=await s.wait(g(m.appendChild(i("div")),w,x));m.style.setProperty("--zoom",String(d));
let y=new ResizeObserver(()=>f.width(p()).runAsync());y.observe(m),s.whenClosed(()=>{y.disconnect(),b()})}),u}function gt(t,e,n=!1){let o=T(t,e,{"data-control":t,disabled:e?null:""});return o.classList.toggle("primary",n),o}async function ia(t,e){let{name:n,label:o,look:r,value:a,placeholder:s}=t,l=await e.files.
restored(t.options),c=h=>e.follow(t.on_change,h);if(r==="buttons")return uo(t,fo(".segments",t,l,[a],c));let d=s?[["",s],...l]:l,m=H(d,a,c,{"aria-label":o,"data-control":n});return r!=="menu"?uo(t,m):
i(".menu",{},i("p.quiet",{},o),fo(".entries",t,l,[a],c),m)}async function aa(t,e){let{value:n,most:o}=t,r=s=>n.includes(s)?n.filter(l=>l!==s):[...n,s],a=s=>e.follow(t.on_change,r(s).slice(o?-o:0));return uo(
t,fo(".segments",t,await e.files.restored(t.options),n,a))}function sa({name:t,label:e,value:n,help:o,on_change:r},a){return i("label.toggle",{title:o},i("input",{type:"checkbox",role:"switch","data-c\
ontrol":t,checked:n?"":null,onchange:({target:c})=>a.follow(r,c.checked)}),e)}function uo({label:t,shows_label:e},n){return e?i(".row",{},i("span",{},t),n):n}function fo(t,{name:e,label:n},o,r,a){let s=o.
map(([l,c])=>T(c,()=>a(l),{"aria-pressed":r.includes(l),"data-control":`${e} ${l}`}));return i(t,{role:"group","aria-label":n},s)}var Qc=/(\\.|\*\*(?:\\.|[^\\])+?\*\*|`[^`]+`)/,ed=/\u2060/g;function la({name:t,question:e}){return i("header.page-heading",{},i("h1",{},t),i("p",{},e))}function cn(t){return t.split(Qc).map((e,n)=>n%
2===0?e.replace(ed,""):e.startsWith("\\")?e.slice(1):e.startsWith("`")?i("code",{},e.slice(1,-1)):i("strong",{},cn(e.slice(2,-2))))}function dn({text:t,look:e}){if(e==="code")return i("pre",{tabindex:0},
t);if(e==="heading")return i("h2",{},cn(t));let n=t.split(`
`),o=n.filter(s=>s.startsWith("- ")).map(s=>i("li",{},cn(s.slice(2)))),a=[cn(n.filter(s=>!s.startsWith("- ")).join(" ")),o.length>0&&i("ul",{},o)];return e!=="text"&&e!=="caption"?Te(e,a):i(`${o.length?
"div":"p"}${e==="caption"?".quiet":""}`,{},a)}function Te(t,...e){return i(`.notice.${t}`,{role:"status"},e)}function ca({what:t,parts:e},n){let o=[`${t} needs the engine, which this site does not hav\
e. `,i("a",{href:"#/app"},"How to get it")];if(!e.some(s=>n.address.current.parts[s]))return i("p.quiet",{},o);let a=Te("info","This link asks for more than is shown. ",o);return a.style.order="-1",a}
function da({columns:t,rows:e}){let n=t.map((s,l)=>e.some(c=>typeof c[l]=="number")),o=(s,l)=>(c,d)=>i(n[d]?`${s}.number`:s,l,td(c)),r=i("tr",{},t.map(o("th",{scope:"col"}))),a=e.map(s=>i("tr",{},s.map(
o("td",{}))));return i(".table",{tabindex:0},i("table",{},i("thead",{},r),i("tbody",{},a)))}function td(t){return typeof t=="number"?t.toLocaleString("en",{maximumFractionDigits:4}):t??""}async function pa({panels:t,about:e,guide:n,library:o,config:r},a){let{files:s,address:l}=a,c=t.map(v=>a.block(v)),d=Promise.all(c.map(({figure:v})=>s.restored(v))),[m]=await Promise.all([d,s.load(o),
document.fonts.ready]),h=Reflect.get(window,"Plotly"),u=[],p=c.map(({title:v,caption:k},A)=>m[A]?(u.push({plot:i(".plot"),...structuredClone(m[A])}),i("div",{},u.at(-1).plot,dn({text:k,look:"caption"}))):
Te("info",`${v}: no point passes the filters.`)),w=i(".plots",{"--across":c.length===4?2:Math.min(c.length,3)},p),x=()=>({layers:[...w.querySelectorAll("svg.main-svg")],title:"",guide:n}),g=i(".column\
.selection"),f=new Set(u.flatMap(({data:v})=>v.flatMap(k=>k.customdata??[])));async function b(v){let k=new Set(v.filter(O=>f.has(O))),A=({customdata:O=[]})=>[...O.keys()].filter(M=>k.has(O[M]));l.record(
{point:k.size===1?[...k][0]:null});for(let{plot:O,data:M}of u)h.update(O,{selectedpoints:M.map(R=>k.size?A(R):null)},{selections:[]});let z=i("div");if($(g,k.size>0&&[gt("Clear the selection",()=>b([])),
z]),!k.size||e===null)return;let C=await a.wait(s.eachRestored(a.block(e).payload));await a.mount(z,a.block(e),{...C,selected:[...k].sort()})}async function y(v){await b(v),g.scrollIntoView({block:"ne\
arest",behavior:"smooth"})}return a.whenShown(async()=>{a.whenClosed(()=>u.map(({plot:v})=>h.purge(v)));for(let{plot:v,data:k,layout:A}of u)await a.wait(h.newPlot(v,k,nd(A,v),{...r,responsive:!0})),v.
on("plotly_click",({points:z})=>y([z[0].customdata])),v.on("plotly_selected",z=>z?.lassoPoints&&y(z.points.map(C=>C.customdata)));l.current.parts.point&&await b([l.current.parts.point])}),i(".column",
{},w,de(w,"entityscope-projections",x,n),g)}function nd(t,e){let{color:n,fontFamily:o}=getComputedStyle(e),r=matchMedia("(pointer: coarse)").matches;return{...t,title:{...t.title,x:0,xanchor:"left",font:{
...t.title.font,weight:700}},font:{color:n,family:o},paper_bgcolor:"rgba(0, 0, 0, 0)",modebar:{...t.modebar,bgcolor:"rgba(0, 0, 0, 0)",color:"#8a8f98",activecolor:n},hovermode:"closest",dragmode:r?!1:
t.dragmode}}var od="\uFEFF",rd={Title:la,Words:dn,NeedsEngine:ca,Choice:ia,Several:aa,Switch:sa,Table:async({table:t},e)=>da(await e.files.restored(t)),Chart:ra,Scatters:pa,Group:id,Button({label:t,does:e,is_primary:n},o){
return gt(t,e&&(()=>o.follow(e)),n)},PageLink({label:t,page:e,parts:n}){return i("a.page-link",{href:xe({page:e,parts:n})},`${t} \u2192`)},Redirect({to:t},e){e.follow(t)},Download({label:t,file_name:e,
file:n},o){let r=e.endsWith(".csv")?od:"";return gt(t,async()=>ce(e,new Blob([r,await o.files.load(n)])))},async Component(t,e){let n=await e.files.eachRestored(t.payload),o=i(`.component.of-${t.name}`);
return e.whenShown(()=>e.mount(o,t,n)),o}};async function ma(t,e){return rd[t.kind](t,e)}async function id({look:t,blocks:e,label:n,name:o,widths:r,is_open:a},s){let l=await s.nodesOf(e);if(t==="folde\
d"||t==="popover")return i("details.folded",{open:a?"":null},i("summary",{},n),i(".column",{},l));let c=r.map(m=>`minmax(0, ${m}fr)`).join(" "),d=[t==="sidebar"?"column":t,o].filter(Boolean).join(".");
return i(`.${d}`,{"--tracks":c||null},l)}function ha(t,e){let n=[],o=t;for(;o.branches;){let r=o.among?ad(e[o.part],o):e[o.part]||void 0,a=r!==void 0&&Object.hasOwn(o.branches,r);r!==void 0&&!a&&n.push(o.instead.replace("{asked}",()=>r.slice(
0,60))),o=o.branches[a?r:o.usual]}return{...o,unmet:n}}function ad(t,{among:e,most:n}){let o=t?.split("|").filter(r=>e.includes(r));return o&&e.filter(r=>o.slice(0,n??void 0).includes(r)).join("|")}var sd=new Promise(()=>{}),pn=class{drawing=null;closers=[];left=new Map;#e=null;#t=!1;constructor(e,n,o,r){this.main=e,this.files=n,this.address=o,this.components=r;for(let a of["keydown","pointerdow\
n"])window.addEventListener(a,()=>this.#t=a==="keydown",!0)}async draw(e,n=[]){let o=new go(this);this.drawing=o,this.main.ariaBusy="true";try{await o.draw(e,n)}catch(r){r instanceof ft||reportError(r);
let a=T("Try again",()=>this.draw(e,n));o===this.drawing&&this.show(o.page,Te("error",r.message," ",a))}o===this.drawing&&(this.main.style.minHeight="",this.main.ariaBusy="false")}show(e,n){let o=e===
this.#e,r=this.#t&&document.activeElement?.getAttribute("data-control");this.left.clear();for(let s of this.closers.splice(0))s();this.main.style.minHeight=o?`${this.main.offsetHeight}px`:"",this.main.
dataset.page=e,$(this.main,n),o||scrollTo(0,0),Array.from(this.main.querySelectorAll("[data-control]")).find(s=>s.dataset.control===r)?.focus({preventScroll:!0}),this.#e=e}},go=class{#e;#t=[];#n=[];constructor(e){
this.#e=e,this.files=e.files,this.address=e.address,this.page=e.address.current.page}async draw(e,n){let{tree:o,blocks:r}=await this.wait(this.files.load(e)),a=ha(o,this.address.current.parts);this.#t=
r,this.address.record({...a.records,...this.address.current.parts});let s=await this.wait(this.nodesOf(a.blocks));this.#e.show(this.page,[[...n,...a.unmet].map(l=>Te("info",l)),s]),await Promise.all(this.#n.
map(l=>l()))}block(e){return this.#t[e]}nodesOf(e){return Promise.all(e.map(n=>ma(this.block(n),this)))}async wait(e){let n=await e;return this.#e.drawing===this?n:sd}whenShown(e){this.#n.push(e)}whenClosed(e){
this.#e.closers.push(e)}follow(e,n){this.address.open(Ri(this.address.current,e,n))}async mount(e,{name:n,cursor:o,on:r},a){let{left:s,components:l}=this.#e,{mount:c,style:d}=l[`mount-${n}`.replace(/-(.)/g,
(f,b)=>b.toUpperCase())],m=i(".entityscope");$(e.shadowRoot??e.attachShadow({mode:"open"}),i("style",{},d),m);let h=()=>JSON.stringify([this.address.current.page,o?.within.map(f=>this.#o(f))]),[u,p]=[
h(),`${n} ${o?.subject}`],w=()=>h()===u&&this.#e.drawing===this,x=await c(m,a,{previous:s.get(p),send:(f,b)=>r[f]&&this.follow(r[f],b),moved:(f,b)=>o&&w()&&this.address.record(na({token:f,mention:b},o)),
address:()=>this.address.current.parts,record:f=>w()&&this.address.record(f)});e.isConnected?this.whenClosed(()=>s.set(p,x?.close?.())):x?.close?.(),await this.wait();let g=o&&oa(ta(this.address.current.
parts,o),o);g&&x?.seek?.(g.token,g.mention),this.#o("scroll")===n&&(e.scrollIntoView(),this.address.record({scroll:null}))}#o(e){return this.address.current.parts[e]}};var hn=JSON.parse(document.getElementById("contents")?.textContent??""),{pages:mn,firstPage:wo,fullApp:ua}=hn,bo=Object.assign({[ua]:"The full app"},...Object.values(hn.menu)),fa=ea(document.querySelector(
"nav"),hn),un=new rn({draw:ga,changed:()=>fa(un.current)}),ld=document.querySelector("main"),xo=new pn(ld,new ln(hn),un,Qi);function ga(){let t=un.current.page||wo,e=Object.hasOwn(bo,t);document.title=
e&&t!==wo?`${bo[t]} - Entityscope`:"Entityscope",e?mn[t]?xo.draw(mn[t]):xo.draw(mn[ua],[`The ${bo[t]} page needs the engine, which this site does not have.`]):xo.draw(mn[wo],[`There is no page \u201C${t.
slice(0,60)}\u201D here, so this is the first.`])}fa(un.current);ga();
