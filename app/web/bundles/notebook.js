function bn(t,{selector:e},o){let n=null,r=({points:s})=>o.send("point",n??s[0].customdata);function a(s){let l=s.target.closest?.(e);n=l&&ma(l,s),l?.removeListener("plotly_click",r),l?.on("plotly_cli\
ck",r)}return document.addEventListener("pointerdown",a,!0),{close:()=>document.removeEventListener("pointerdown",a,!0)}}function ma(t,{clientX:e,clientY:o}){let n=t.data.at(-1);if(n.meta!=="large")return null;
let r=[...t.querySelectorAll(".scatterlayer .trace:last-child .point")].findLastIndex(a=>{let{left:s,right:l,top:c,bottom:d}=a.getBoundingClientRect();return s<=e&&e<=l&&c<=o&&o<=d});return n.customdata[r]}var ha=new Set(["svg","g","circle","line","path","polyline","rect","text","tspan","title"]),xn=t=>t!=null;function i(t,e={},...o){let[n,...r]=t.split("."),a=ha.has(n)?document.createElementNS("http://\
www.w3.org/2000/svg",n):document.createElement(n||"div");r.length&&a.classList.add(...r);for(let[s,l]of Object.entries(e))xn(l)&&(s.startsWith("on")?a.addEventListener(s.slice(2),l):s.startsWith("--")?
a.style.setProperty(s,l):a.setAttribute(s,l));return $(a,o)}function $(t,...e){return t.replaceChildren(...e.flat(1/0).filter(o=>xn(o)&&o!==!1)),t}function T(t,e,o={}){return i("button.action",{type:"\
button",onclick:e,...o},t)}function H(t,e,o,n={}){let r=t.map(([s,l])=>i("option",{selected:s===e?"":null},l));return i("select",{onchange:s=>o(t[s.target.selectedIndex][0]),...n},r)}function Te(t){return t.
getContext("2d")}function I(t,e){t.textContent!==e&&(t.textContent=e)}function ft(t,e=2){let o=Math.abs(t).toFixed(e);return(t<0&&Number(o)!==0?"\u2212":"+")+o}function U(t,e=2){return ft(t,e).replace(
"+","")}function _(t){return`${Math.round(100*t)}%`}function V(t,e){return`${t} ${e}${t===1?"":"s"}`}function B(t,e,o){return Math.min(Math.max(t,e),o)}function Y(t,e,o=e,n=34){let r=t.getBoundingClientRect(),
{bottom:a}=e.getBoundingClientRect(),s=Math.max(o.getBoundingClientRect().top,a-r.height+2*n);s>=r.top+n/4&&a<=r.bottom-n/2||(t.scrollTop+=(s+a-r.top-r.bottom)/2)}function J(t,...e){let o=typeof t=="n\
umber"?`${t}px`:t;return i(t?".component-box.fitted":".component-box",{"--height":o},e)}function Me(t,...e){let o=i(".dropped",{popover:"auto"},e),n=T(`${t} \u25BE`,()=>{let{bottom:r,right:a}=n.getBoundingClientRect();
o.style.top=`${r+scrollY+4}px`,o.style.left=`max(8px, ${a}px - var(--width))`});return n.popoverTargetElement=o,i("span.dropdown",{},n,o)}var ua={who:null,by:null,how:null,called:null,part:null,skip:null},K=t=>t.toLocaleString("en"),ve=(t,e)=>`${K(t)} ${e}${t===1?"":"s"}`,Z=({label:t,colour:e})=>i("span.person",{"--colour":e},t);function Oe(t,e){
let o=t.asked??e.address(),n=/^\d+$/.test(o.part??"")?Number(o.part):null;return{who:o.who??null,by:o.by??null,how:Object.hasOwn(t.ways,o.how??"")?o.how:null,called:o.called??null,part:n,skip:Number(o.
skip)||0,select:r=>e.send("go",{...ua,...r}),change:r=>e.send("go",r),open:r=>e.send("whole",r),height:t.height}}function vn([t,e,o,n,r,a],s,{ways:l,namesOnly:c}){let{who:d,by:m,called:h}=s;return e===
d&&l[s.how].includes(t)&&(!m||o===m)&&(!h||r===h)&&(s.part===null||a===s.part)&&(!c||n==="name"||n==="")}function Le(t,e,o,n){o.height&&(n.classList.add("in-a-step"),n.style.setProperty("--height",o.height)),
$(t,n);let{who:r,by:a,how:s,called:l,part:c,skip:d}=o,m=JSON.stringify([r,a,s,l,c,d]),h=e.previous;return[...t.querySelectorAll("[data-key]")].find(p=>p.dataset.key===h?.focused)?.focus({preventScroll:!0}),
h&&h.asked!==m&&t.querySelector(".opened")?.scrollIntoView({block:"nearest"}),{close:()=>({asked:m,focused:t.getRootNode().activeElement?.dataset.key})}}function yn(t,{entries:e},o){function n({title:a,note:s,words:l=[],people:c=[],to:d}){let m=l.map((p,w)=>w===1?i("mark",{},p):p),h=i("span.top",{},a&&i("b",{},a),c.map(Z),i("span.quiet",{},s));return i(
"li",{},i("button.entry",{type:"button",onclick:()=>o.send("go",d)},h,i("span",{},m)))}let r=[...Map.groupBy(e,a=>a.heading)].map(([a,s])=>[a&&i("h3",{},a),i(a?"ol.contents.short":"ol.contents",{},s.map(
n))]);$(t,i(".whole",{},r))}var fa={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]};function Xe([t,e]){return Array.from({length:t*e},(o,n)=>`${Math.floor(n/e)}.${n%e}`)}function gt(t,e){let[o,n]=t,r=Xe(t),a=r.
map((h,u)=>i("button.cell",{type:"button","data-head":h,onclick:p=>e(h,p),onkeydown:p=>s(u,p)}));function s(h,u){let p=fa[u.key];if(!p)return;u.preventDefault(),u.stopPropagation();let w=B(Math.floor(
h/n)+p[0],0,o-1),x=B(h%n+p[1],0,n-1);a[w*n+x].focus()}let l=h=>[...Array(h).keys()],c=h=>[i("span.edge",{},h),a.slice(h*n,(h+1)*n)],d=i(".head-map",{role:"group","aria-label":"The heads, layer by laye\
r","--heads":n},i("span.across",{},"Head"),i("span.down",{},"Layer"),i(".cells",{},i("span"),l(n).map(h=>i("span.edge",{},h)),l(o).map(c)));function m(h,u){a.forEach((p,w)=>{let x=r[w],{text:g,strength:f,
said:b}=h(x,w);I(p,g),p.title=`Head ${x}${b&&`: ${b}`}`,p.ariaLabel=p.title,p.ariaPressed=String(u.includes(x)),p.tabIndex=x===(u[0]??r[0])?0:-1,p.style.setProperty("--strength",`${Math.round(100*Math.
min(Math.abs(f),1))}%`),p.classList.toggle("below",f<0),p.classList.toggle("strong",f>.6)})}return{node:d,show:m}}function wt(t,e,o,n){let r=i("span.fill",{style:`transform: scaleX(${Math.min(e,1)})`});
return i(".measure",{"--colour":n},i("span",{},t),i("span.track",{},r),i("span.number",{},o))}function Ze({opening:t,givers:e,ending:o,names:n,colours:r},a=0){let s=c=>n.includes(c)?i("span.named",{"--colour":r[n.indexOf(c)]},c):c,l=i("strong",{},s(e[a]));return i("span.sentence",{},t.split(/(\p{L}+)/u).
map(s),l,`${o}\xA0\u2026`)}function Qe(t){return t<.001?"<0.1%":`${(100*t).toFixed(t<.0995?1:0)}%`}var bt={patched:{button:"Patch",done:"patched",about:"A patched head gives what it gave on the swapped sentence."},off:{button:"Switch off",done:"switched off",about:"A head that is switched off gives\
 its mean over sentences about other people."}},ga=.05,uo=([t,e])=>Math.log(t/e);function kn(t,e,o){let n=Xe(e.grid),r=e.height?e:{...e,...o.address()},a=Object.hasOwn(bt,r.change)?r.change:e.change,s=Object.
hasOwn(e.changed,r.heads)?r.heads:e.heads,l=[...Object.values(e.changed),...Object.values(e.random)].flatMap(Object.values),c=Math.max(...e.untouched,...e.swapped,...l.flat()),d=gt(e.grid,(E,L)=>{let S=e.
canAsk&&(L.shiftKey||L.ctrlKey||L.metaKey)?s.split(" "):[];w(n.filter(N=>S.includes(N)!==(N===E)).join(" ")||E)}),m=Object.entries(bt).map(([E,{button:L}])=>({isOn:()=>a===E,node:T(L,()=>{a=E,x()})})),
h=e.groups.map(({label:E,heads:L})=>({isOn:()=>s===L,node:T(E,()=>w(L))})),[u,p]=[i(".results",{role:"status"}),i("p.quiet")];function w(E){E in e.changed?(s=E,x()):e.canAsk&&o.send("heads",{heads:E,change:a})}
function x(){e.height||o.record({heads:s,change:a}),f()}function g(E,L,P=!1){let S=(ee,D)=>{let W=L[D];return wt(ee,W/c,Qe(W),e.colours[D])},N=i("span.lead",{},`${e.names[0]}'s lead `,i("strong",{},U(
uo(L),1))),j=i("header",{},i("h4",{},E),N);return i(P?"section.result.chosen":"section.result",{},j,e.names.map(S))}function f(){let E=s?s.split(" "):[],{done:L}=bt[a],[P,S]=E.length>1?["Heads",`${E.length}\
 heads`]:["Head","One head"],N=e.random[E.length];$(u,g("The next word, with no change",e.untouched),s&&g(`${P} ${E.join(", ")} ${L}`,e.changed[s][a],!0),N&&g(`${S} at random ${L}, on average`,N[a]),a===
"patched"&&g(["Swapped: ",Ze(e,1)],e.swapped));let j=D=>uo(e.untouched)-uo(e.changed[D][a]),ee=Math.max(...n.filter(D=>D in e.changed).map(D=>Math.abs(j(D))),.5);d.show(D=>D in e.changed?b(j(D),ee):{text:"",
strength:0,said:""},E);for(let{node:D,isOn:W}of[...m,...h])D.ariaPressed=String(W());$(p,bt[a].about)}function b(E,L){let P=`${e.names[0]}'s lead ${E<0?"rises":"falls"} by ${Math.abs(E).toFixed(2)}`;return{
text:Math.abs(E)<ga?"":U(E,1),strength:E/L,said:P}}let[y,v]=e.names,k=n.every(E=>E in e.changed)?`A number is how far ${y}'s lead falls when that head alone is changed.`:"A head is blank until it is t\
ried.",A=`The lead is in logits: at 0 the two names tie, and at 1 ${y} is 2.7 times as likely as ${v}.`,z=e.canAsk?"Click a head, and shift-click to add more.":"Click a head.",C=E=>i("span.chips",{},E.
map(({node:L})=>L)),O=i(".detail",{},i("p.asked",{},Ze(e)),u,i("p.quiet",{},A)),M=i("div",{},i(".bar",{},C(m),C(h)),p),R=i(".detail",{},M,d.node,i("p.quiet",{},`${k} ${z}`));return $(t,J(e.height,i(".\
effects",{},O,!!s&&R))),f(),{}}var go=7,fo=110;function wo(t,e,o,n){let r=Math.max(1,...o.map(Math.abs));return e.map((a,s)=>{let l=Math.abs(o[s])/r,c=o[s]<0,d=c?"#8a8f98":n,m=1+3.5*l,h=3+m/2,u=i("path.arc",{d:wa(t,{x:a.x,y:a.y-go}),
fill:"none",stroke:d,"stroke-width":m.toFixed(2),"stroke-linecap":"round","stroke-dasharray":c?`2 ${2+2*m}`:null}),p=i("path",{d:`M${a.x} ${a.y}l${-h} ${-go-1}h${2*h}z`,fill:d});return i("g",{opacity:.45+
.35*l},u,p)})}function wa(t,e){let o=t.x-e.x,n=t.y-e.y>3*go,r=n?22:B(Math.abs(o)/8,10,20),a=o<0&&e.x>fo?-1:1,s=n?a*Math.max(Math.abs(o),fo):o,l=Math.abs(o)>fo?t.x-o/6:e.x+s;return`M${t.x} ${t.y}C${l} ${e.
y-r} ${e.x} ${e.y-r} ${e.x} ${e.y}`}function $n(t,e){let o=i("svg.arcs",{"aria-hidden":!0}),n=null;function r(){if(!n?.sources.length)return $(o);let s=o.getBoundingClientRect(),l=h=>{let u=h.getBoundingClientRect();
return{x:u.left+u.width/2-s.left,y:u.top-s.top}},c=l([...e[n.index].words.querySelectorAll(".token")].at(-1)),d=n.sources.map(([h])=>l(t[h])),m=n.sources.map(([,h])=>h);$(o,wo(c,d,m,n.colour))}function a(s,l=[],c=""){
for(let[d]of n?.sources??[])t[d].classList.remove("source");n=s===null?null:{index:s,sources:l,colour:c},r();for(let[d]of l)t[d].classList.add("source")}return{node:o,show:a,redraw:r}}var zn=t=>t?JSON.parse(t.dataset.chain):[];function he(t,e){return t.dataset.chain=JSON.stringify(e),t}function ae(t){let e="";function o(n){let r=zn(n?.closest("[data-chain]"));if(r.join()!==e){e=r.join(),
t.classList.toggle("lighting",r.length>0);for(let a of t.querySelectorAll("[data-chain]")){let s=zn(a).some(l=>r.includes(l));a.classList.toggle("in-chain",s)}}}return t.addEventListener("pointerover",
n=>n.pointerType==="touch"||o(n.target)),t.addEventListener("pointerleave",()=>o(null)),t.addEventListener("keydown",()=>o(null)),t.addEventListener("focusin",({target:n})=>n.matches("button[data-chai\
n]:focus-visible")&&o(n)),t}var bo=6;function xo(t,e,o){let n=[];for(let{centre:r,width:a}of t){let s={wishes:[r-a/2],offsets:[0],width:a},l=()=>{let c=s.wishes.reduce((d,m)=>d+m)/s.wishes.length;s.left=B(c,e,Math.max(o-s.width,
e))};for(l();n.length&&n.at(-1).left+n.at(-1).width+bo>s.left;)s=ba(n.pop(),s),l();n.push(s)}return n.flatMap(({left:r,offsets:a})=>a.map(s=>r+s))}function ba(t,e){let o=t.width+bo;return{wishes:[...t.
wishes,...e.wishes.map(n=>n-o)],offsets:[...t.offsets,...e.offsets.map(n=>n+o)],width:o+e.width}}function Sn(t){let o=t.filter(({tag:n})=>n.offsetWidth).map(({words:n,tag:r})=>{let a=r.offsetParent.getBoundingClientRect(),
s=[...n.getClientRects()].at(-1),l=[...n.querySelectorAll(".token")].at(-1),c=Math.round([...l.getClientRects()].at(-1).top),d=s.left+s.width/2-a.left;return{tag:r,row:c,centre:d,top:s.bottom-a.top,width:r.
offsetWidth,room:a.width}});for(let n of Map.groupBy(o,r=>r.row).values()){n.sort((s,l)=>s.centre-l.centre);let r=xo(n,-2*bo,n[0].room),a=Math.max(...n.map(s=>s.top));n.forEach(({tag:s},l)=>{s.style.translate=
`${r[l]}px ${a}px`})}}function Q(t,e,o=!1){let{colour:n,label:r}=t.people[e];return he(i("span.person",{"--colour":n},o?r:e),[e])}function q(t,e){return e.map(o=>t.people[o].label).join(" + ")}function F(t){if(t===null)return null;
let e={role:"img","aria-label":t?"right":"wrong"};return t?i("span.right",e,"\u2713"):i("span.wrong",e,"\u2717")}function ue(t,e,o){let n=o.map(s=>t.people[s].colour),r=100/n.length,a=n.map((s,l)=>`${s}\
 ${l*r}% ${(l+1)*r}%`);e.style.setProperty("--colour",n[0]),e.style.setProperty("--underline",`linear-gradient(to right, ${a})`),he(e,o)}function Ne(t,e){return t.mentions.find(({end:n})=>n-1===e)?.mention??
t.turns.flatMap(n=>n.tokens)[e]}function X(t,e,o=n=>{}){let n=[],r=t.mentions.map((w,x)=>xa(w,()=>e(x))),a=Map.groupBy(t.mentions.keys(),w=>t.mentions[w].end-1);function s(w){let x=[];return w.tokens.
forEach((g,f)=>{let b=n.length,y=i("span.token",{onclick:()=>y.closest(".mention")||o(b)},g);n.push(y),x.push({start:b,gap:f?w.gaps[f]:"",node:y});let v=(k,A)=>t.mentions[A].start-t.mentions[k].start;
for(let k of a.get(b)?.sort(v)??[])va(x,t.mentions[k].start,r[k])}),i("p.line",{},x.map(({gap:g,node:f})=>[g,f]))}let l=t.turns.map((w,x)=>{let g=t.numbered?`${x+1}`:w.speakers.map(f=>Q(t,f,!0));return i(
w.goesOn?".turn.same-voice":".turn",{},i(".speakers",{},g),s(w))}),c=i(".turns",{},l),d=$n(n,r),m={tabindex:0,role:"group","aria-label":"The scene"},h=i(t.numbered?".script.numbered":".script",m,i(".s\
heet",{},d.node,c));function u(){Sn(r),d.redraw()}new ResizeObserver(u).observe(c),new MutationObserver(u).observe(c,{childList:!0,subtree:!0}),document.fonts.ready.then(u);function p(w,x=[]){let g=Math.
min(...x.map(([v])=>v)),{words:f,tag:b}=r[w],y=b.getBoundingClientRect().bottom>f.getBoundingClientRect().bottom;Y(h,y?b:f,n[g]??f)}return{pane:h,turns:l,tokens:n,mentions:r,showArcs:d.show,showMention:p}}
function xa({id:t},e){let o=i("span.words"),n=i("span.tag"),r=l=>c=>c.target.closest(".mention")===s&&l(c),a=r(l=>{l.key!=="Enter"&&l.key!==" "||(l.preventDefault(),e(l))}),s=i("span.mention",{role:"b\
utton",tabindex:0,"data-id":t,onclick:r(e),onkeydown:a},o,n);return{button:s,words:o,tag:n}}function va(t,e,{button:o,words:n}){let r=t.splice(t.findLastIndex(l=>l.start<e)+1),[a,...s]=r;n.append(a.node,
...s.flatMap(({gap:l,node:c})=>[l,c])),o.classList.toggle("outer",n.querySelector(".mention")!==null),t.push({start:a.start,gap:a.gap,node:o})}function En({quotations:t=[]},e){return t.find(({start:o,end:n})=>o<=e&&e<n)}function xt(t,{speakers:e,quotations:o=[],voices:n={}}){let r=t.turns.flatMap((a,s)=>{let c=(e?.[s]??a.speakers).map(d=>Object.
hasOwn(n,d)?n[d]:d);return a.tokens.map(()=>c)});for(let{start:a,end:s,speaker:l}of o)r.fill([l],a,s);return r}function vo(t,{quotations:e=[]}){let o=t.turns.flatMap((r,a)=>r.tokens.map(()=>a)),n=t.turns.
map(()=>new Map);for(let r of e)for(let a of o.slice(r.start,r.end))n[a].set(r.speaker,r);return n.map(r=>[...r.values()])}function vt(t,e,o){let{quotations:n=[],voices:r={}}=o;for(let{start:l,end:c,speaker:d}of n)
for(let m of e.tokens.slice(l,c))m.classList.add("quoted"),m.style.setProperty("--voice",t.people[d].colour);let a=vo(t,o),s=l=>a[l]?.map(({speaker:c})=>c).join();t.turns.forEach(({speakers:l,goesOn:c},d)=>{
let m=e.turns[d],h=l.filter(p=>Object.hasOwn(r,p)).map(p=>r[p]),u=a[d].map(({speaker:p,addressee:w})=>i(".voice",{},Q(t,p,!0),w&&An(`to ${q(t,[w])}`)));u.length?m.firstChild.append(...u):h.length&&m.firstChild.
append(An(`is ${q(t,h)}`)),m.classList.toggle("voiced",u.length>0),m.classList.toggle("same-voice",!!c&&s(d)===s(d-1))})}function An(t){return i("span.aside",{},t)}function Ie({label:t,quotations:e=[]}){
return e.length?` Beside a quotation: who ${t} takes to say it.`:""}function fe(t,e,o){e.mentions.forEach(({button:n,tag:r},a)=>{let{names:s,correct:l}=o.answers[a];ue(t,n,s),n.classList.toggle("mistaken",l===!1),$(r,i("span.answer",{},q(t,s),F(l)))}),vt(t,e,o)}function ge(t,e,o,n){
let{names:r,sources:a}=o.answers[n];e.mentions.forEach(({button:s},l)=>s.setAttribute("aria-pressed",l===n)),e.showArcs(n,a,t.people[r[0]].colour),e.showMention(n,a)}function Re(t,e,o){let n=a=>{let{sources:s,
correct:l}=e.answers[a],c=Math.max(0,...s.map(([,d])=>d));return l===!1?-1:c};return o.filter(a=>t.mentions[a].type==="third person").sort((a,s)=>n(s)-n(a))[0]??o[0]??0}function se(t,e,o){let{names:n,
correct:r,top:a}=e.answers[o],s=n.map((h,u)=>[u>0&&" and ",i("strong",{},Q(t,h,!0))]),c=a[0].probability!==null&&n.length===1&&i("span.quiet",{},` ${_(a[0].probability)} sure`),d=i("strong",{},`\u201C${t.
mentions[o].mention}\u201D`),m=ya(t,n,o)?" to mean an unnamed person, shown as ":" to mean ";return i("p.answer-given",{},`${e.label} takes `,d,m,s,F(r),c)}function ya(t,e,o){let{mention:n,type:r}=t.mentions[o];
return r.endsWith(" person")&&q(t,e)===n.toLowerCase()}function Pe(t,e,o){return[ka,za,$a].map(r=>r(t,e,o)).filter(Boolean).join(" ")}function ka(t,e,o){let n=En(e,t.mentions[o].end-1);if(!n)return"";
let r=n.addressee?` to ${q(t,[n.addressee])}`:"";return`It hears ${q(t,[n.speaker])} saying this${r}.`}function $a(t,{answers:e,carriedOver:o=[]},n){let{name:r}=e[n].top[0];return o.includes(r)?`It re\
members ${q(t,[r])} from earlier scenes.`:""}function za(t,e,o){let{reason:n,sources:r}=e.answers[o];if(n&&e.scoreName==="share of attention")return n;if(n)return`The rule that fired: ${n.replace(/\.$/,
"")}.`;if(!e.hasMemory)return"It has no memory slots to trace an answer through, so there are no arcs.";if(!e.hasSources)return"Its memory keeps no account of single words, so there are no arcs.";let[
a]=r.filter(([,d])=>d>0);if(!r.length)return"No earlier word of this scene adds to this answer, so there are no arcs.";if(!a)return"The dashed arcs go to earlier words that counted against this answer\
.";let[s,l]=a;return`The arcs go to the earlier words behind that answer. \u201C${Ne(t,s)}\u201D counts most, adding ${U(l,1)} to its score.`}function Cn(t,{script:e,models:[o],height:n}){let r=X(e,s),a=i(".caption",{role:"status"});function s(l){$(a,se(e,o,l),i("p.reason",{},Pe(e,o,l))),ge(e,r,o,l)}return fe(e,r,o),$(t,ae(J(n,i(".example",
{},r.pane,a)))),e.mentions.length&&s(Re(e,o,[...e.mentions.keys()])),{seek(l){let c=e.mentions.findIndex(({end:d})=>d>l);c>=0&&s(c)}}}function Tn(t,e){let{names:o,colours:n,guesses:r}=e;function a(h,u){let p=h.trim()||JSON.stringify(h),w=n[o.indexOf(p)],x=w?i("strong.named",{"--colour":w},p):p;return i("span.guess",{},x," ",i("span.\
quiet",{},Qe(u)))}function s(h,u,p){let w=i("span.fill",{style:`transform: scaleX(${h})`}),x=i("span.number",{},Qe(h),i("span.quiet",{},` no. ${u.toLocaleString("en")}`));return i("td",{"--colour":p},
i(".standing",{},i("span.track",{},w),x))}function l(h,u){let p=i("th",{scope:"row"},u?`After layer ${u-1}`:"At the start");if(!h)return i("tr",{},p,i("td.quiet",{colspan:3},"?"));let w=h.words.map((g,f)=>a(
g,h.chances[f])),x=o.map((g,f)=>s(h.names[f],h.ranks[f],n[f]));return i("tr",{},p,i("td",{},i(".words-guessed",{},w)),x)}let d=["","The likeliest next words",...o.map(h=>[h,i("span.quiet",{}," and its\
 rank")])].map(h=>i("th",{scope:"col"},h)),m=i("table",{},i("thead",{},i("tr",{},d)),i("tbody",{},r.map(l)));return $(t,J(e.height,i("p.asked",{},Ze(e)),i(".guesses",{tabindex:0},m))),{}}var Sa=2,Aa=16e3;function yo(t,e,o){let n=(r,a)=>T(r,()=>a(t,o()),{"aria-label":`Save ${e} as ${r}`});return[n("SVG",Ea),n("PNG",Ca)]}function yt(t,e){let o=Object.entries(e).map(([n,r])=>{let a=yo(`${t}\
-${n.replace(/\W+/g,"-")}`,`the ${n}`,r);return i("div",{},i("span.grows",{},`The ${n}`),a)});return Me("Save a picture",o)}function Mn(t){return new XMLSerializer().serializeToString(t)}function Ea(t,e){
ce(`${t}.svg`,new Blob([Mn(e)],{type:"image/svg+xml"}))}async function Ca(t,e){let o=i("img",{src:`data:image/svg+xml,${encodeURIComponent(Mn(e))}`});await o.decode();let n=Math.min(Sa,Aa/Math.max(o.width,
o.height)),r=i("canvas",{width:Math.round(n*o.width),height:Math.round(n*o.height)});r.getContext("2d")?.drawImage(o,0,0,r.width,r.height),r.toBlob(a=>ce(`${t}.png`,a))}function ce(t,e){let o=URL.createObjectURL(
e);i("a",{href:o,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o),1e4)}var zo=(t,e)=>e.some(o=>t instanceof o),On,Ln;function Ta(){return On||(On=[IDBIndex,IDBObjectStore,IDBCursor,IDBDatabase,IDBTransaction])}function Ma(){return Ln||(Ln=["advance","continue","continueP\
rimaryKey"].map(t=>IDBCursor.prototype[t]))}var So=new WeakMap,ko=new WeakMap,kt=new WeakMap;function Oa(t){let e=new Promise((o,n)=>{let r=()=>{t.removeEventListener("success",a),t.removeEventListener(
"error",s)},a=()=>{o(ye(t.result)),r()},s=()=>{n(t.error),r()};t.addEventListener("success",a),t.addEventListener("error",s)});return kt.set(e,t),e}function La(t){if(So.has(t))return;let e=new Promise(
(o,n)=>{let r=()=>{t.removeEventListener("complete",a),t.removeEventListener("error",s),t.removeEventListener("abort",s)},a=()=>{o(),r()},s=()=>{n(t.error||new DOMException("AbortError","AbortError")),
r()};t.addEventListener("complete",a),t.addEventListener("error",s),t.addEventListener("abort",s)});So.set(t,e)}var Ao={get(t,e,o){if(t instanceof IDBTransaction){if(e==="done")return So.get(t);if(e===
"store")return o.objectStoreNames[1]?void 0:o.objectStore(o.objectStoreNames[0])}return ye(t[e])},set(t,e,o){return t[e]=o,!0},has(t,e){return t instanceof IDBTransaction&&(e==="done"||e==="store")?!0:
e in t}};function Pn(t){Ao=t(Ao)}function Na(t){return Ma().includes(t)?function(...e){return t.apply(Eo(this),e),ye(this.request)}:function(...e){return ye(t.apply(Eo(this),e))}}function Ia(t){return typeof t==
"function"?Na(t):(t instanceof IDBTransaction&&La(t),zo(t,Ta())?new Proxy(t,Ao):t)}function ye(t){if(t instanceof IDBRequest)return Oa(t);if(ko.has(t))return ko.get(t);let e=Ia(t);return Object.is(e,t)||
(ko.set(t,e),kt.set(e,t)),e}var Eo=t=>kt.get(t);function Bn(t,e,{blocked:o,upgrade:n,blocking:r,terminated:a}={}){let s=indexedDB.open(t,e),l=ye(s);return n&&s.addEventListener("upgradeneeded",c=>{n(ye(
s.result),c.oldVersion,c.newVersion,ye(s.transaction),c)}),o&&s.addEventListener("blocked",c=>o(c.oldVersion,c.newVersion,c)),l.then(c=>{a&&c.addEventListener("close",()=>a()),r&&c.addEventListener("v\
ersionchange",d=>r(d.oldVersion,d.newVersion,d))}).catch(()=>{}),l}var Ra=["get","getKey","getAll","getAllKeys","count"],Pa=["put","add","delete","clear"],$o={};function Nn(t,e){if(!(t instanceof IDBDatabase&&!(e in t)&&typeof e=="string"))return;if($o[e])return $o[e];
let o=e.replace(/FromIndex$/,""),n=e!==o,r=Pa.includes(o);if(!(o in(n?IDBIndex:IDBObjectStore).prototype)||!(r||Ra.includes(o)))return;let a=async function(s,...l){let c=this.transaction(s,r?"readwrit\
e":"readonly"),d=c.store;return n&&(d=d.index(l.shift())),(await Promise.all([d[o](...l),r&&c.done]))[0]};return $o[e]=a}Pn(t=>({...t,get:(e,o,n)=>Nn(e,o)||t.get(e,o,n),has:(e,o)=>!!Nn(e,o)||t.has(e,o)}));
var Ba=["advance","continue","continuePrimaryKey"],In={},Co=new WeakMap,qn=new WeakMap,qa={get(t,e){if(!Ba.includes(e))return t[e];let o=In[e];return o||(o=In[e]=function(...n){Co.set(this,qn.get(this)[e](
...n))}),o}};async function*ja(...t){let e=this;if(e instanceof IDBCursor||(e=await e.openCursor(...t)),!e)return;e=e;let o=new Proxy(e,qa);for(qn.set(o,e),kt.set(o,Eo(e));e;)yield o,e=await(Co.get(o)||
e.continue()),Co.delete(o)}function Rn(t,e){return e===Symbol.asyncIterator&&zo(t,[IDBIndex,IDBObjectStore,IDBCursor])||e==="iterate"&&zo(t,[IDBIndex,IDBObjectStore])}Pn(t=>({...t,get(e,o,n){return Rn(
e,o)?ja:t.get(e,o,n)},has(e,o){return Rn(e,o)||t.has(e,o)}}));var Mo=["notes","texts","kept"],jn="entityscope written",To=null;function Fa(){let t=()=>{To=null};return To??=Bn("entityscope",1,{upgrade:e=>Mo.forEach(o=>e.createObjectStore(o)),blocking:(e,o,{target:n})=>{
n.close(),t()},terminated:t}),To}function et(t,e){return Fn("readonly",t).catch(()=>e)}async function ke(t){let e=await Fn("readwrite",t),o=new BroadcastChannel(jn);return o.postMessage(null),o.close(),
e}async function Fn(t,e){let o=(await Fa()).transaction(Mo,t),n=Object.fromEntries(Mo.map(a=>[a,o.objectStore(a)])),[r]=await Promise.all([e(n),o.done]);return r}async function $t(t){let[e,o]=await Promise.
all([t.getAllKeys(),t.getAll()]);return e.map((n,r)=>[String(n),o[r]])}function Dn(){return ke(t=>Promise.all(Object.values(t).map(e=>e.clear())))}function _n(t){let e=new BroadcastChannel(jn);return e.
addEventListener("message",()=>t()),()=>e.close()}var $e="entityscope ",Wn="entityscope cleared",Da="this browser's storage is full",_a="this browser blocks storage for this page";function tt(t){return At(()=>localStorage.getItem($e+t)).value??null}function Oo(t=""){
return(At(()=>Object.keys(localStorage)).value??[]).filter(o=>o.startsWith($e+t)).map(o=>o.slice($e.length))}function Hn(t,e){return At(()=>localStorage.setItem($e+t,e)).problem}function zt(t){At(()=>localStorage.
removeItem($e+t))}async function St(){for(let e of Oo())zt(e);await Dn().catch(()=>{});let t=new BroadcastChannel(Wn);t.postMessage(null),t.close()}function Be(t){let e=new BroadcastChannel(Wn);return e.
addEventListener("message",()=>t()),()=>e.close()}function Un(t){let e=({key:o})=>o?.startsWith($e)&&t(o.slice($e.length));return addEventListener("storage",e),()=>removeEventListener("storage",e)}function ot(t){
return t?.name==="QuotaExceededError"?Da:_a}function At(t){try{return{value:t(),problem:null}}catch(e){return{problem:ot(e)}}}function Kn({task:{script:t,choices:e},key:o},{given:n,give:r}){let a=t.mentions.map(({name:g})=>g),s=Object.fromEntries(a.map(g=>[g,n?.[g]]).filter(([,g])=>e.includes(g))),l=X(t,x),c=i("h3"),d=i("spa\
n.quiet"),m=e.map(g=>T(Q(t,g),()=>p(g))),h=()=>[...a.keys()].filter(g=>!s[a[g]]),u=h()[0]??0;function p(g){s[a[u]]=g,r(s,!h().length),x(h().find(f=>f>u)??h()[0]??u)}function w({button:g,tag:f},b){let[
y,v]=[s[a[b]],o?.[a[b]]],k=o?y===v:null;g.style.setProperty("--colour",t.people[y]?.colour??"var(--nobody)"),g.setAttribute("aria-pressed",b===u),$(f,t.people[y]?.label??"?",F(k),k===!1&&` ${t.people[v].
label}`)}function x(g){u=g;let{mention:f,speaker:b}=t.mentions[u];l.mentions.forEach(w),m.forEach((y,v)=>y.setAttribute("aria-pressed",e[v]===s[a[u]])),$(c,`Who is \u201C${f}\u201D?`,i("span.quiet",{},
` said by ${b||"nobody"}`)),$(d,`${a.length-h().length} of ${a.length} linked. Click a mention to change it.`),requestAnimationFrame(()=>Y(l.pane,l.mentions[u].button))}return x(u),[l.pane,i(".linking",
{},i(".bar",{},c,d),i(".chips",{},m))]}var nt=new Map;Be(()=>nt.clear());var Et=class{constructor(e,o=[]){let n=r=>`homework ${e.version} ${e.lesson} ${r}`;this.header=e,this.storedAs=n(e.tasks),this.names=[e.tasks,...o].map(n)}read(){let e=nt.
get(this.storedAs)?.sheet??this.names.map(o=>Wa(tt(o))).find(Boolean);return{name:typeof e?.name=="string"?e.name:"",browser:typeof e?.browser=="string"?e.browser:Ha(),answers:{...e?.answers},tried:{...e?.
tried},whole:Array.isArray(e?.whole)?e.whole:[]}}get problem(){return nt.get(this.storedAs)?.problem}rename(e){this.#e({...this.read(),name:e})}answer(e,o,n){let r=this.read(),a=r.whole.filter(s=>s!==
e);this.#e({...r,answers:{...r.answers,[e]:o},whole:n?[...a,e]:a})}noteTry(e,o,n){let r=this.read();this.#e({...r,tried:{...r.tried,[e]:{text:o,beatsTheModel:n}}})}asFile(){let{name:e,browser:o,answers:n,
tried:r}=this.read(),a=Object.entries(r).filter(([h,u])=>u?.text===n[h]),s=Object.fromEntries(a.map(([h,u])=>[h,u.beatsTheModel===!0])),l={...this.header,name:e.trim(),browser:o,saved:new Date().toISOString(),
answers:n,tried:s},c=JSON.stringify(l,(h,u)=>typeof u=="string"?u.toWellFormed():u,1),m=[...(e.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??["answers"]).join("-")].slice(0,40).join("");return new File(
[c,`
`],`${this.header.lesson}-${m}.json`,{type:"application/json"})}#e(e){let o=Hn(this.storedAs,JSON.stringify(e));o?nt.set(this.storedAs,{sheet:e,problem:o}):nt.delete(this.storedAs)}};function Wa(t){try{
return JSON.parse(t)}catch{return null}}function Ha(){return[...crypto.getRandomValues(new Uint32Array(2))].map(t=>t.toString(36)).join("")}var Ua=/^[-+]?(([1-9]\d{0,2}(,\d{3})+|\d+)(\.\d*)?|\.\d+)$/,Ka=/^[-+]?(([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d*)?|,\d+)$/,Ga=/(?<=[-+])\s|(?<=\d)\s(?=\d{3}(?!\d))/g;function Gn(t){let o=t.normalize("NFKC").replaceAll(
"\u2212","-").trim().replace(/%$/,"").trim().replace(Ga,"");return Ua.test(o)||Ka.test(o)}function Vn({task:{choices:t},key:e},{given:o,give:n}){let r=t.includes(o?.text)?t.indexOf(o.text)+1:o?.choice,
a=t.map((l,c)=>T(null,()=>{r=c+1,n({choice:r,text:l},!0),a.forEach(s)}));function s(l,c){let[d,m]=[c+1===r,c+1===e],h=i("span.letter",{},String.fromCharCode(65+c));l.setAttribute("aria-pressed",d),$(l,
h,i("span",{},t[c]),e&&(m||d)&&F(m))}return a.forEach(s),i(".choices",{role:"group","aria-label":"Choose one"},a)}function Yn({key:t},{given:e,give:o}){let n=i("input",{type:"text",maxlength:40,autocomplete:"\
off",value:e}),r=i("span.quiet.caution",{role:"status"}),a=()=>I(r,Gn(n.value)||!n.value.trim()?"":"Give just a number, such as 12 or 3.5.");return n.addEventListener("input",()=>{o(n.value,Gn(n.value)),
a()}),a(),i(".bar",{},i("label",{},"Your number",n),r,t&&i("strong",{},`Key: ${t}`))}var Jn;function Ct(t){return Jn??=new Lo(t),Jn}var Lo=class extends EventTarget{state="idle";loaded=0;isKept=!0;problem=null;#e;#t;#o;#n;#r;constructor(e){super(),this.#e=e,this.size=Object.values(e.files??
{}).reduce((o,{bytes:n})=>o+n,0),e.files?location.protocol==="file:"&&(this.state="unserved"):this.state="absent"}load(){if(this.state!=="idle"&&this.state!=="failed")return;let e=new Blob([this.#e.worker],
{type:"text/javascript"});this.#t=new Worker(URL.createObjectURL(e),{type:"module"}),this.#t.onmessage=({data:o})=>this.#i(o),this.#t.onerror=({message:o})=>this.#m({failure:"start",cause:o??""}),this.#t.
postMessage({base:new URL(".",location.href).href,files:this.#e.files}),navigator.serviceWorker?.register("service-worker.js").catch(()=>this.#i({isUnkept:!0})),this.isKept=!0,this.#l(0)}ask(e){return this.
state==="idle"&&this.load(),new Promise(o=>{this.#r={request:e,resolve:o},this.#a()})}#a(){this.state!=="ready"||this.#n||!this.#r||([this.#n,this.#r]=[this.#r,null],this.#t?.postMessage(JSON.stringify(
this.#n.request)))}#i(e){e.isUnkept?this.isKept=!1:"loaded"in e?this.#l(e.loaded):e.isReady?this.#c("ready"):e.reply?this.#s(JSON.parse(e.reply)):this.#m(e),this.#a()}#s(e){this.#n.resolve(e),this.#n=
null}#l(e){this.loaded=e,clearTimeout(this.#o);let o=e>=this.size,n=()=>this.#m({failure:"download",cause:"nothing came for a long time"});o||(this.#o=setTimeout(n,3e4)),this.#c(o?"starting":"loading")}#m(e){
clearTimeout(this.#o),this.#t?.terminate(),[this.#n,this.#r]=[null,this.#r??this.#n],this.problem=e,this.#c("failed")}#c(e){this.state=e,this.dispatchEvent(new Event("change"))}};var Va={download:"Reader's download failed or was cut short. Check your connection.",start:"Reader could not start in this browser, which may be too old or short of memory.",reading:"Reader broke down\
 on that text."},No=t=>Math.round(t/1e6);function Tt(t,e){let o=i(".device"),n=i("progress",{max:t.size||1,"aria-label":"Reader's download"}),r=i("span.number",{"aria-hidden":!0}),a=i("span",{role:"st\
atus"});function s(){t.state==="loading"?n.value=t.loaded:n.removeAttribute("value"),I(r,t.state==="loading"?`${No(t.loaded)} of ${No(t.size)} MB`:""),o.dataset.state!==t.state&&(o.dataset.state=t.state,
$(a,Ya(t)))}return t.addEventListener("change",s,{signal:e}),s(),$(o,a,r,n)}function Ya(t){switch(t.state){case"absent":return"This site was built without Reader, so it cannot read a text of your own.\
 The full app can.";case"unserved":return["To read a text of your own, this site needs serving. In its folder, run ",i("code",{},"python3 -m http.server")," and open localhost:8000."];case"idle":return`\
Reader runs on this device, after a download of ${No(t.size)} MB.`;case"loading":return"Loading Reader";case"starting":return"Starting Reader";case"failed":{let{failure:e,cause:o}=t.problem;return console.
warn(o),[Va[e]," ",T("Try again",()=>t.load())]}default:return["A compressed copy of Reader runs on this device. Nothing you type leaves it.",!t.isKept&&" This browser will not keep it for next time."]}}var Ja=`Ana: I met Tom at the station.
Lee: And how is [he=Tom]?`,Xa=/^[^:[\]]*[\p{L}\p{N}][^:[\]]*:.+$/u,Xn=/\[([^=[\]]+)=([^=[\]]+)\]/g,Za="This try ran on a compressed copy, which very rarely answers otherwise than the model that marks \
you. Your file records what you were told here, and your teacher is told if the two differ.";function er(t,{given:e,give:o,noteTry:n,signal:r},a){let{model:s,longest:l}=t.task,c=t.device&&Ct(t.device),
{trial:d}=t,h=i("textarea",{maxlength:l,placeholder:Ja,spellcheck:"false","aria-label":"Your scene"},typeof e=="string"?e:""),u=i(".outcome",{role:"status"}),p=T(`Try it on ${s}`,()=>c?g(h.value):a.send(
"try",h.value)),w=i("p.quiet",{},"Write each turn as Name: words. Mark a mention, and whom it means, as [he=Tom]. That person must speak or be mentioned."),x=`This page cannot run ${s}: it runs when y\
our work is marked. To try it first, use the full app.`;async function g(v){$(u,i("p.quiet",{},`Waiting for ${s}\u2026`)),d={text:v,...await c.ask({marked:v.toWellFormed()})},r.aborted||f()}function f(){
let v=h.value.trim()&&Zn(h.value);return p.disabled=!!v||!h.value.trim(),v?$(u,i("p.caution",{},v)):d?.text!==h.value?$(u):(d.judgements&&n(d.text,tr(d.judgements)),$(u,Qa(d,s),c&&d.judgements&&i("p.q\
uiet",{},Za)))}h.addEventListener("input",()=>{o(h.value,!Zn(h.value)),f()}),f();let b=t.canTry||c&&!["absent","unserved"].includes(c.state),y=c?Tt(c,r):!b&&i("p.quiet",{},x);return[w,h,i(".trying",{},
b&&p,u),y]}function Zn(t){let e=t.split(`
`).findIndex(a=>a.trim()&&!Xa.test(a.trim()));if(e>=0)return`Line ${e+1} is not written as Name: words.`;let o=[...t.matchAll(Xn)].map(([,,a])=>a);if(!o.length)return"No mention is marked yet.";let n=new Set(
Qn(t.replace(Xn,"$1"))),r=o.find(a=>!Qn(a).some(s=>n.has(s)));return r?`${r} neither speaks nor is named in the scene.`:null}function Qn(t){return t.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu)??
[]}function Qa({problem:t,judgements:e},o){return t?i("p.caution",{},`It could not be run: ${t}.`):[i("strong",{},es(e,o)),e.flatMap(n=>ts(n,o))]}var tr=t=>t.some(({isRight:e})=>e===!1);function es(t,e){
return tr(t)?`You beat ${e}.`:t.every(({isRight:o})=>o)?`${e} gets it right. Try again.`:"It is not clear whom you mean. Use the scene's own words for that person."}function ts({words:t,meant:e,predicted:o,
isRight:n,doubt:r},a){return n===null?i("p.caution",{},`\u201C${t}\u201D cannot be judged: ${r}.`):[i("p",{},`\u201C${t}\u201D means ${e}, and ${a} says ${o}`,F(n)),r&&i("p.quiet",{},`Your teacher wil\
l be told that ${r}.`)].filter(Boolean)}var os={link:Kn,choose:Vn,number:Yn,write:er},ns="Remove your name, all homework answers and any Playground work from this browser?";function or(t,e,o){let{task:n,steps:r,height:a}=e,s=new Et(e.file,e.
earlierEditions),l=new AbortController;function c(){let m=rs(s,e,o),h=(f,b)=>{s.answer(n.number,f,b),m.update()},u=`Task ${n.number} of ${r.length} \xB7 ${V(n.points,"point")}`,p=(f,b)=>s.noteTry(n.number,
f,b),w={given:s.read().answers[n.number],give:h,noteTry:p,signal:l.signal},x=os[n.kind](e,w,o),g=J(a,i("h4.task-heading",{},u),x,m.node);g.classList.add("homework"),$(t,g)}let d=[Be(c),Un(m=>m===s.storedAs&&
c())];return c(),{close(){l.abort();for(let m of d)m()}}}function rs(t,{task:e,steps:o,longestName:n,canGo:r},a){let s=i(".chips",{role:"group","aria-label":"Your tasks"}),l=i("p.quiet",{role:"status"}),
c=i("input",{type:"text",maxlength:n,autocomplete:"off",value:t.read().name});c.addEventListener("input",()=>{t.rename(c.value),u()});function d(x,g){let f=t.read().whole.includes(g+1),b={"aria-label":`\
Task ${g+1}, in step ${x}: ${f?"answered":"to do"}`,"aria-current":g+1===e.number?"step":null,"data-done":f,disabled:r?null:""};return T(`${f?"\u25CF":"\u25CB"} ${g+1}`,()=>a.send("step",x),b)}let m=()=>`${t.
read().whole.length} of ${o.length} answered`;function h(x,g=!1){I(l,x),l.classList.toggle("caution",g)}function u(){$(s,o.map(d)),t.problem?h(`A reload will lose your answers, since ${t.problem}. Dow\
nload them first.`,!0):h(`${m()}, and kept in this browser. Nothing is handed in until you send your teacher the file.`)}function p(){if(!c.value.trim()){h("Give your name first, so that your teacher \
knows whose answers these are.",!0),c.focus();return}let x=t.asFile();ce(x.name,x),h(`Downloaded ${x.name}, with ${m()}. Send it to your teacher.`)}u();let w=i(".bar",{},i("label.grows",{},"Your name",
c),i("button.action.play",{type:"button",onclick:p},"Download my answers"),T("Clear this browser",()=>confirm(ns)&&St()));return{node:i(".handing-in",{},s,w,l),update:u}}var Mt=1280,Ro=56,we=Mt-2*Ro,qe="#5b6170",nr="#1d2129",ir="Helvetica, Arial, sans-serif",rr=Te(i("canvas"));function re(t,e,o=400){return rr.font=`${o} ${e}px ${ir}`,rr.measureText(t).width}function ie(t,e,o,n,r={}){
let{weight:a=400,...s}=r,l={textLength:re(t,n,a).toFixed(1),lengthAdjust:"spacingAndGlyphs"};return i("text",{x:e,y:o,"font-size":n,"font-weight":a,...l,...s},t)}function Io(t,e,o,n={}){let r=[];for(let l of t.
split(" ").filter(Boolean)){let c=`${r.at(-1)} ${l}`;r.length&&re(c,o,n.weight)<=we?r[r.length-1]=c:r.push(l)}let a=1.35*o;return{nodes:r.map((l,c)=>ie(l,Ro,e+o+c*a,o,n)),bottom:e+r.length*a}}function rt({
title:t,subtitle:e,body:o,key:n}){let r=Io(t,40,30,{weight:700}),a=Io(e,r.bottom+4,21,{fill:qe}),s=a.bottom+24,l=Io(n,s+o.height+20,17,{fill:qe}),c=Math.ceil(l.bottom+36);return i("svg",{width:Mt,height:c,
viewBox:`0 0 ${Mt} ${c}`,"font-family":ir,fill:nr,color:nr},i("title",{},t),i("rect",{width:Mt,height:c,fill:"white"}),r.nodes,a.nodes,i("g",{transform:`translate(${Ro} ${s})`},o.nodes),l.nodes)}var ze=25,ar=15,Po=17,sr=64,lr=8;function Ot(t,e,o,n=0){let r=e.answers[o],a=t.mentions[o],s=a?a.end-1:n,l=r?.sources??[],c=vo(t,e).map((M,R)=>M.length?M.map(({speaker:E})=>E):t.turns[R].speakers),d=c.
map((M,R)=>t.numbered?`${R+1}`:q(t,M)),m=Math.min(Math.max(0,...d.map(M=>re(M,Po,700)))+44,we/3),{words:h,starts:u,count:p}=as(t,m),w=h[s]?.line??0,x=Math.min(w,...l.map(([M])=>h[M].line)),g=Math.min(
Math.max(w+1,x+lr-1),p),f=Math.max(Math.min(x,g-lr),0),b=({line:M})=>M>=f&&M<g,y=M=>(M-f)*sr+48,v=({x:M,width:R,line:E})=>({x:M+R/2,y:y(E)-ze}),k=u.map((M,R)=>{let E=M<f&&u[R+1]>f?f:M,L=t.people[c[R][0]]?.
colour??"none",P=i("circle",{cx:6,cy:y(E)-6,r:6,fill:L}),S=Math.min(re(d[R],Po,700),m-36);return b({line:E})&&[P,ie(d[R],20,y(E),Po,{weight:700,textLength:S})]}),A=t.mentions.map(({start:M,end:R},E)=>({
...e.answers[E],isSelected:E===o,rows:[...Map.groupBy(h.slice(M,R),L=>L.line).values()].map(ss).filter(b)})),z=l.map(([M])=>v(h[M])),C=l.map(([,M])=>M),O=[l.length>0&&wo(v(h[s]),z,C,t.people[r.names[0]].
colour),A.map(M=>ls(t,M,y)),k,h.filter(b).map(M=>ie(M.text,M.x,y(M.line),ze)),cs(t,A,y)];return rt({title:r?`${e.label} takes \u201C${a.mention}\u201D to mean ${q(t,r.names)}`:t.title,subtitle:`${t.title}${g-
f<p?", in part":""}`,body:{nodes:O,height:(g-f)*sr+16},key:A.length?is(l)+Ie(e):""})}function is(t){return`Under each mention is who the model takes it to mean (\u2713 right, \u2717 wrong).${t.length?
" Arcs go to the earlier words behind the boxed answer: a thicker one counted more, a dashed one against.":""}`}function as(t,e){let o=[],n=[],r=0;for(let{tokens:a,gaps:s}of t.turns){let l=e;n.push(r),
a.forEach((c,d)=>{let m=s.findIndex((u,p)=>p>d&&u),h=a.slice(d,m<0?void 0:m).join("");d&&s[d]&&(l+=re(" ",ze)),d&&s[d]&&l+re(h,ze)>we&&([l,r]=[e,r+1]),o.push({text:c,x:l,line:r,width:re(c,ze)}),l+=o.at(
-1).width}),r+=1}return{words:o,starts:n,count:r}}function ss(t){let[e,o]=[t[0],t.at(-1)];return{x:e.x,width:o.x+o.width-e.x,line:e.line}}function ls(t,{names:e,rows:o,isSelected:n},r){let a=e.map(s=>t.
people[s].colour);return o.map(({x:s,width:l,line:c})=>{let d={x:s-1,y:r(c)-ze+2,width:l+2,height:ze+6,rx:3},m=d.width/a.length;return[i("rect",{...d,fill:a[0],"fill-opacity":.17}),a.map((h,u)=>i("rec\
t",{x:d.x+u*m,y:r(c)+5,width:m,height:3,fill:h})),n&&i("rect",{...d,fill:"none",stroke:"currentColor","stroke-width":2})]})}function cs(t,e,o){let n=e.filter(({rows:r})=>r.length).map(({names:r,correct:a,
rows:s})=>{let{x:l,width:c,line:d}=s.at(-1),m=q(t,r)+({true:" \u2713",false:" \u2717"}[a]??"");return{label:m,line:d,centre:l+c/2,width:re(m,ar)}});return[...Map.groupBy(n,({line:r})=>r).values()].map(
r=>{r.sort((s,l)=>s.centre-l.centre);let a=xo(r,0,we);return r.map(({label:s,line:l},c)=>ie(s,a[c],o(l)+24,ar))})}function cr({script:t,edit:e},o,n){for(let r of e.unknownWords)o.tokens[r].classList.add("unknown");t.turns.forEach(({speakers:r},a)=>{let s=o.turns[a].querySelectorAll(".speakers .person");for(let[l,
c]of r.entries())s[l].classList.toggle("unknown",e.unknownSpeakers.includes(c))});for(let[r,a]of Object.entries(e.was))o.mentions[r].button.classList.add("flipped"),o.mentions[r].tag.prepend(`${a} \u2192 `);
e.marking&&ds(o,n)}function ds(t,e){t.pane.classList.add("marking"),ps(t,e),t.tokens.forEach((o,n)=>{o.closest(".mention")||(o.tabIndex=0,o.role="button",o.addEventListener("keydown",r=>{r.key!=="Ente\
r"&&r.key!==" "||(r.preventDefault(),Lt(e,n))}))})}function ps({pane:t,tokens:e},o){let n=null;function r(a){let s=a.target.closest(".token")??a.target.closest(".mention")?.querySelector(".token");if(!a.
shiftKey||!s||a.key&&a.key!=="Enter"&&a.key!==" ")return;a.preventDefault(),a.stopPropagation();let l=e.indexOf(s);if(n===null){n=l,s.classList.add("anchor");return}let[c,d]=[Math.min(n,l),Math.max(n,
l)];e[n].classList.remove("anchor"),n=null,o.moved(d),o.send("phrase",[c,d])}t.addEventListener("click",r,!0),t.addEventListener("keydown",r,!0)}function Lt(t,e){t.moved(e),t.send("toggle",e)}function dr({
script:t,edit:e},o,n){let{gold:r,end:a,id:s}=t.mentions[o],l=[["","not given"],...e.choices.map(d=>[d,d])],c=d=>{n.moved(a-1,s),n.send("answer",[o,d])};return i("label.gold",{},"Right answer: ",H(l,r?.[0]??
"",c))}function Nt(t,e){let o=null,n=t.flat(),r=({id:d,label:m})=>i("button.part",{type:"button","data-part":d,"aria-pressed":!1,onclick:()=>l(o===d?null:d)},m),a=new Map(n.map(d=>[d.id,r(d)])),s=t.map(d=>i(
".stage",{},d.map(m=>a.get(m.id))));function l(d){o=d;for(let[m,h]of a)h.setAttribute("aria-pressed",m===d);e(n.find(m=>m.id===d)??null)}function c(d){for(let[m,h]of a)h.classList.toggle("lit",d.includes(
m))}return{node:i(".diagram",{role:"group","aria-label":"The model's parts"},s),light:c,select:l}}var ms="A bar is one term of the winner's score, less the same term of the runner-up's. An arc's width is the part of the winner's score that is owed to that earlier word, which was written to its slo\
t; a dashed arc counted against it. The four largest are drawn, if they reach 0.05.";function pr(t,e,o,n){let{terms:r,top:a,sources:s}=e.answers[o],[l,c]=a.map(({name:g})=>t.people[g].label);if(!c||!Object.
keys(r).length)return null;let d=Math.max(...Object.values(r).map(Math.abs),1e-6),m=new Map(e.diagram.flat().map(({id:g,note:f})=>[g,f])),u=Object.entries(r).filter(([,g])=>g!==0).map(([g,f])=>{let b=i(
f<0?"span.against":"span.for",{"--size":Math.abs(f)/d}),y=i("span.number",{},ft(f));return i(".term",{title:m.get(g)},i("span",{},g),i("span.axis",{},b),y)}),p=t.mentions[o].end-1,w=s.map(([g,f])=>{let b=`\
\u201C${Ne(t,g)}\u201D ${ft(f)}`;return T(b,()=>n(g),{title:`${V(p-g,"token")} back`})}),x=mr(r);return i("section.why",{"--colour":t.people[a[0].name].colour},i("h4",{},`Why ${l} and not ${c}`),u,m.has(
x)&&i("p.quiet",{},i("strong",{},x),` counts most. ${m.get(x)}`),w.length>0&&i(".chips",{},i("span.quiet",{},"Earlier words:"),w))}function mr(t){return Object.keys(t).sort((e,o)=>t[o]-t[e])[0]}function hr(t){
let e=i("p.quiet"),o="The lit part did most for this answer. Select a part to see what it is.",n=Nt(t.diagram,l=>I(e,l?.note??o));n.select(null);let r=t.diagram.length>0,a=r?`How ${t.label} works, and\
 how this is worked out`:"How this is worked out",s=i("summary.quiet",{},a);return{node:i("details.method",{},s,r&&[n.node,e],i("p.quiet",{},ms)),update:({reason:l,terms:c})=>n.light([l?"reason":mr(c)??
"answer"])}}var hs="With no right answers here, errors cannot be picked out.";function ur(t,e,o){let{script:n,models:r}=e,a=r.find(v=>v.name===e.model),s=e.edit?.marking,l=X(n,v=>s?Lt(o,n.mentions[v].end-1):x(v),
v=>s&&Lt(o,v)),c=i(".detail",{tabindex:0,role:"group","aria-label":"The selected mention"}),d=hr(a),m=e.show==="errors"&&!n.mentions.some(({gold:v})=>v?.length),h={all:()=>!0,errors:v=>m||a.answers[v].
correct===!1,disagreements:v=>new Set(r.map(k=>k.answers[v].names.join())).size>1}[e.show??"all"],u=[...n.mentions.keys()].filter(h),p=null;function w(v){p=v;let k=n.mentions[v].end-1,A=()=>o.send("me\
mory",{token:k,window:Math.floor(k/e.watch.window)||null});d.update(a.answers[v]),$(c,i("div",{},se(n,a,v),i("p.reason",{},Pe(n,a,v))),e.edit?dr(e,v,o):fs(e,v),pr(n,a,v,z=>Y(l.pane,l.tokens[z])),e.watch&&
T(`Watch ${e.watch.label===a.label?"the":`${e.watch.label}'s`} memory at this word`,A),gs(n,r,a,v),!e.height&&d.node),ge(n,l,a,v)}function x(v){w(v),o.moved(n.mentions[v].end-1,n.mentions[v].id)}function g(v){
let k=p??-1,A=v>0?u.find(z=>z>k):u.findLast(z=>z<k);A!==void 0&&(x(A),l.mentions[A].button.focus({preventScroll:!0}))}function f(v,k){let A=n.mentions.findIndex(O=>O.id===k),z=A>=0?A:n.mentions.findIndex(
O=>O.end>v);z>=0&&w(z);let C=l.tokens[v];!s||!C||(Y(l.pane,C),(C.closest(".mention")??C).focus({preventScroll:!0}))}fe(n,l,a),l.mentions.forEach(({button:v},k)=>v.classList.toggle("muted",!h(k)));for(let v of e.
hits??[])l.tokens[v].classList.add("hit");e.edit&&cr(e,l,o),l.pane.addEventListener("keydown",v=>{let k={ArrowRight:1,ArrowLeft:-1}[v.key];k&&(v.preventDefault(),g(k))});let b=s?"Click a word to make \
it a mention, or a mention to remove it.":`Under each mention is who the model takes it to mean. Click one to see why.${Ie(a)}`,y=i(".bar",{},T("\u2190",()=>g(-1),{"aria-label":"Previous mention"}),T(
"\u2192",()=>g(1),{"aria-label":"Next mention"}),i("span.tally",{},us(n,a)),e.show!=="all"&&i("strong",{},m?hs:`Showing ${V(u.length,e.show.slice(0,-1))}.`),i("span.quiet.grows",{},!e.height&&b),yt(n.
fileName,{script:()=>Ot(n,a,p)}));return $(t,ae(J(e.height,y,i(".inspector",{},l.pane,c)))),n.mentions.length?w(Re(n,a,u)):$(c,i("p",{},"No mention is marked in this scene.")),e.hits?.length&&Y(l.pane,
l.tokens[e.hits[0]]),{seek:f}}function us({mentions:t},{label:e,answers:o}){let n=o.filter((a,s)=>a.correct!==null&&t[s].gold.length===1),r=n.filter(a=>a.correct);return n.length?`${e}: ${r.length} of\
 ${n.length} right.`:`${V(o.length,"mention")}.`}function fs({script:t,goldLabel:e},o){let{gold:n}=t.mentions[o],r=n?.map(a=>Q(t,a))??"none given";return i("p.gold",{},`${e}: `,r,n?.length>1&&i("span.\
quiet",{},"plural, so not in the score"))}function gs(t,e,o,n){let r=e.map(l=>ws(t,l,n,l===o)),s=e.some(({answers:l})=>!l[n].reason&&l[n].top[0].probability===null)&&i("span.quiet",{}," Gates and logi\
ts rank; they are not confidence.");return i("section",{},i("h4",{},"Every model's answer",s),i(".cards",{},r))}function ws(t,e,o,n){let{top:r,names:a,reason:s,correct:l,lead:c,gold_rank:d}=e.answers[o],
m=r.map(({name:p,score:w,probability:x})=>{let g=x===null?U(w):_(x);return i("li",{title:p},Q(t,p,!0),!s&&i("span.number",{},g))}),h=r[0].probability===null?`${e.scoreName}, lead ${U(c)}`:"probability",
u=[a.length>1&&`plural: ${q(t,a)}`,s??h,d>1&&`right answer is no.\xA0${d}`];return i(n?"section.card.chosen":"section.card",{},i("h4",{},e.label," ",F(l)),i("ol",{},m),i("p.quiet",{},u.filter(Boolean).
join("; ")))}var fr='[data-testid="stDownloadButton"] button',It="data-held";var it=!1,at=null;function gr(t){let e=t.target.closest?.(fr);!e||!it||(t.stopPropagation(),e.toggleAttribute(It,!0),at=e.textContent)}function wr({isBusy:t,isDrawing:e}){it=t||it&&e,!it&&at!==null&&setTimeout(
bs,200)}function bs(){if(it||at===null)return;let e=[...document.querySelectorAll(fr)].filter(n=>n.textContent===at),o=e.find(n=>n.hasAttribute(It))??e[0];at=null;for(let n of document.querySelectorAll(
`[${It}]`))n.removeAttribute(It);o?.click()}var br="entityscope ",Bo=new Map;function je(t){try{return JSON.parse(Bo.get(t)??sessionStorage.getItem(br+t))}catch{return null}}function Fe(t,e){let o=JSON.stringify(e);try{sessionStorage.setItem(br+
t,o),Bo.delete(t)}catch{Bo.set(t,o)}}var xr=1;function De(){return crypto.getRandomValues(new Uint32Array(2)).join("-")}function qo(){return et(async({notes:t})=>(await $t(t)).map(([o,n])=>jo(o,n)).sort((o,n)=>n.time-o.time),[])}async function vr(){
let t=await qo(),e=t.find(({name:o})=>o===je("work"))??t[0];return e?lt(e.name):null}async function lt(t){let[e,o]=await et(({notes:n,texts:r})=>Promise.all([n.get(t),r.get(t)]),["",null]);return{note:jo(
t,e),text:o??null}}function Rt(t){return ke(({notes:e,texts:o})=>Promise.all([e.delete(t),o.delete(t)]))}function jo(t,e){let o={name:t,title:"Work with no title",time:0,stamp:null,labels:[],draft:null};
try{let{version:n,title:r,time:a,stamp:s,labels:l,draft:c}=JSON.parse(e);return n>xr?{...o,title:"Work from a newer Entityscope",time:Number(a),isNewer:!0}:{name:t,title:String(r),time:Number(a),stamp:s,
labels:[...l],draft:c}}catch{return o}}async function yr(){let[t,e]=["work note ","work text "],o=[t,e].flatMap(n=>Oo(n).map(r=>r.slice(n.length)));for(let n of new Set(o)){let[r,a]=[tt(t+n)??"",tt(e+
n)];!r&&a===null||(await ke(async({notes:s,texts:l})=>{let d=[void 0,r].includes(await s.get(n))?n:De();await Promise.all([s.put(r,d),l.put(a,d)])}),zt(t+n),zt(e+n))}}var st=class{constructor(e){this.
name=e?.note.name??De(),this.stamp=e?.note.stamp??null,this.text=e?.text??null,this.unheard=JSON.stringify([e?.note.labels??[],e?.note.draft??null])}async store({title:e,text:o},n,r){let a=JSON.stringify(
[n,r]);if(o!==this.text||a!==this.unheard){let s=De(),l=JSON.stringify({version:xr,title:e,time:Date.now(),stamp:s,labels:n,draft:r});try{this.name=await this.#e(l,o)}catch(c){return ot(c)}Object.assign(
this,{stamp:s,text:o,unheard:a})}return Fe("work",this.name),null}#e(e,o){return ke(async({notes:n,texts:r})=>{let a=jo(this.name,await n.get(this.name)).stamp===this.stamp,s=a?this.name:De(),l=a&&o===
this.text;return await Promise.all([l||r.put(o,s),n.put(e,s)]),s})}};var Pt=class t{#e=0;#t=0;constructor(e){this.texts=new Map(e)}static async read(){return new t(await et(({kept:e})=>$t(e),[]))}beginSession(){[this.#e,this.#t]=[0,0]}take(e){for(let[o,[,n]]of kr(this.#e,
e))n===null?this.texts.delete(o):this.texts.set(o,n);this.#e=$r(e)}async store(e){let o=kr(this.#t,e);if(!o.length)return null;try{await ke(({kept:n})=>Promise.all(o.map(([r,[,a]])=>a===null?n.delete(
r):n.put(a,r))))}catch(n){return ot(n)}return this.#t=$r(e),null}};function kr(t,e){return Object.entries(e).filter(([,[o]])=>o>t)}function $r(t){return Math.max(0,...Object.values(t).map(([e])=>e))}var Bt=class{unheard=[];#e=0;#t;#o=0;constructor(e){this.send=e}post(e,o=n=>!1){e.number=++this.#e,this.unheard=[...this.unheard.filter(n=>n!==e&&!o(n)),e],this.#t??=setTimeout(()=>this.flush(),400)}flush(e=4e3){
clearTimeout(this.#t),this.#t=void 0,this.unheard.length&&(this.#o=this.#e,this.send(this.unheard),this.#t=setTimeout(()=>this.flush(Math.min(2*e,8*4e3)),e))}heard(e){this.unheard=this.unheard.filter(
o=>o.number>e),!(e<this.#o)&&(clearTimeout(this.#t),this.#t=this.unheard.length?setTimeout(()=>this.flush(),400):void 0)}takeBack(){return this.unheard.splice(0)}};var zr=Symbol.for("entityscope own work");function _e(){return window[zr]??=Fo.read().then(t=>t.listen()),window[zr]}var Fo=class t extends EventTarget{copy={lineage:"",title:"",text:null,problem:null,
scene:null,box:"",edition:0};draft=null;problem=null;refusals=new Map;isConnected=!0;#e=null;#t=()=>{};#o=new Bt(e=>this.isConnected&&this.#t({session:this.#e,changes:e}));#n=new Map;#r=new Map;#a=null;#i=!1;#s;#l;#m={};#c=Promise.
resolve();#p=0;constructor(e,o){super(),this.#s=e,this.#l=o}static async read(){return await yr().catch(()=>{}),new t(await vr(),await Pt.read())}listen(){return _n(()=>this.#g()),Be(()=>this.#k()),this}get hasWork(){
return!!(this.copy.text||this.copy.problem||this.draft||this.#d("labels").length)}get isBusy(){return this.#o.unheard.length>0}get isStoring(){return this.#p>0}get name(){return this.#n.get(this.copy.
lineage)?.name}whenChanged(e){return this.addEventListener("change",e),()=>this.removeEventListener("change",e)}hear({session:e,heard:o,refusal:n,isAwaited:r,copy:a,keptChanges:s},l,c){this.#t=l,e!==this.#e&&
this.#v(e),this.#m=s,this.#l.take(s);let d=this.#d("open").find(({number:m})=>m===n?.number);d&&this.refusals.set(d.name,n.why),this.#o.heard(o),r&&!this.isBusy&&(this.#o.post({kind:"greeting"}),this.
flush()),this.#d("open").length||this.#y(a,c),this.#b()}connect(e){this.isConnected=e,e&&(this.#o.post({kind:"greeting"}),this.#h(this.draft),this.flush()),this.#g()}type(e){this.draft=e===this.copy.box?
null:{scene:this.copy.scene,text:e},this.#b()}handOverDraft(){this.draft&&this.draft!==this.#a&&this.#h(this.draft)}label(e){this.#w(e),this.#b()}rowsSince(e,o){let n=this.#r.get(o);return n?.number>e?
n.rows:null}async open(e){await this.#c,this.#u(await lt(e)),this.#g()}flush(){this.#o.flush()}#d(e){return this.#o.unheard.filter(o=>o.kind===e)}#v(e){let[o]=this.#d("open"),n=this.#d("labels"),r=this.
hasWork,{texts:a}=this.#l;this.#e=e,this.#o.takeBack(),this.#l.beginSession(),a.size&&this.#o.post({kind:"kept",texts:Object.fromEntries(a)}),o?this.#f(o,n,this.draft):r&&!this.copy.problem?this.#f({...this.
copy,name:this.name},n,this.draft):this.#s&&this.#u(this.#s),this.#s=null,this.flush()}#u(e){let{name:o,isNewer:n,labels:r,draft:a}=e.note;if(n)this.refusals.set(o,"it is from a newer Entityscope");else if(e.
text===null&&!a&&!r.length)this.refusals.set(o,"it is damaged");else{let s=De();this.#n.set(s,new st(e)),this.#f({name:o,text:e.text,lineage:s},r,a)}}#f({name:e,text:o,lineage:n},r,a){this.#o.post({kind:"\
open",name:e,text:o,lineage:n});for(let s of r)this.#w(s);this.draft=a,this.#h(a),this.flush()}#w(e){let o={...e,kind:"labels"};this.#r.set(o.wording,o),this.#o.post(o,n=>n.wording===o.wording)}#h(e){
this.#a=e,e&&this.#o.post({...e,kind:"draft"})}#y(e,o){let n=e.text!==this.copy.text||e.edition!==this.copy.edition,r=o||this.#d("draft").length>0;(e.box===this.draft?.text||n&&!r)&&(this.draft=null),
this.copy=e}#b(){if(this.#i)return;let[e,o]=[this.#x(),this.#m];this.#p++,this.#c=this.#c.then(async()=>{let n=[await e(),await this.#l.store(o)];this.problem=n.find(Boolean)??null,this.#p--,this.#g()}),
this.#g()}#x(){let{copy:e,draft:o}=this;if(!this.hasWork||this.#d("open").length)return()=>null;let n=this.#n.get(e.lineage)??new st;this.#n.set(e.lineage,n);let r=this.#d("labels").map(({index:a,wording:s,
rows:l})=>({index:a,wording:s,rows:l}));return()=>e.problem??n.store(e,r,o)}async#k(){this.refusals.clear(),this.#i=this.hasWork||this.isBusy||this.#l.texts.size>0,await this.#c,await Promise.allSettled(
[...this.#n.values()].map(({name:e})=>Rt(e))),this.#i?location.reload():this.#g()}#g(){this.dispatchEvent(new Event("change"))}};var xs='[data-testid="stApp"]',Sr="data-test-connection-state",Ar="data-test-script-state",Do=".st-key-box textarea",Er=new Set;async function Cr(t,e,o){let n=await _e(),r=document.querySelector(xs),a=new AbortController,
s={capture:!0,signal:a.signal},l=null;function c(){let p=r.getAttribute(Sr)==="CONNECTED";p!==n.isConnected&&n.connect(p),document.querySelector(Do)||n.handOverDraft(),d()}function d(){t.setAttribute(
"aria-busy",n.isStoring||n.isBusy&&n.isConnected),wr({isBusy:n.isBusy,isDrawing:r.getAttribute(Ar)!=="notRunning"});let p=vs(n).find(x=>!Er.has(x));if(p===l)return;l=p,$(t,p&&i(".keeper",{role:"alert",
popover:"manual"},p,T("Dismiss",()=>Er.add(p)&&d()))),t.isConnected&&t.firstChild?.showPopover()}function m({target:p}){p.matches(Do)&&n.type(p.value)}let h=new MutationObserver(c);h.observe(r,{attributeFilter:[
Sr,Ar]}),addEventListener("input",m,s),addEventListener("pointerdown",()=>n.flush(),s),addEventListener("click",gr,s),addEventListener("online",()=>n.connect(n.isConnected),s);let u=n.whenChanged(d);return n.
hear(e,p=>o.send("changes",p),!!document.activeElement?.matches(Do)),c(),{close(){h.disconnect(),a.abort(),u()}}}function vs({hasWork:t,problem:e,refusals:o,isConnected:n}){let r=[...o.values()].map(a=>`\
Work that this browser kept cannot be opened: ${a}. It is left as it was, under Other work in the Playground.`);return[e&&`Your latest work is not kept in this browser, because ${e}. Save your work be\
fore you leave.`,...r,t&&!e&&!n&&"The server cannot be reached. Your work is kept in this browser."].filter(Boolean)}var ys="This removes all your work, lessons, uploads and homework answers from this browser, in every tab.";async function Mr(t){let e=await _e(),o=i("p.quiet",{role:"status"}),n=i("summary"),r=i("ul"),
a=i("details",{},n,r),s="";async function l(){o.textContent=ks(e);let d=(await qo()).filter(({name:h})=>h!==e.name||e.refusals.has(h)),m=JSON.stringify([d.map(({name:h,time:u})=>[h,u]),e.refusals.size]);
m!==s&&(s=m,a.hidden=!d.length,n.textContent=`Other work (${d.length})`,$(r,d.map(c)))}function c({name:d,title:m,time:h}){let u=e.refusals.get(d),p=h?new Date(h).toLocaleString([],{dateStyle:"medium",
timeStyle:"short"}):null,w=u?T("Save as a file",()=>$s(d)):T("Open",()=>e.open(d)),x=Tr("Remove","Undo will not bring it back.",()=>Rt(d)),g=u?`Cannot be opened: ${u}.`:p;return i("li",{},i("p",{},m),
i("p.quiet",{},g),i(".chips",{},w,x))}return $(t,i(".kept-work",{},o,a,Tr("Clear this browser",ys,St))),await l(),{close:e.whenChanged(l)}}function ks({hasWork:t,problem:e}){return e?`Not kept in this\
 browser: ${e}.`:`Your work ${t?"is":"will be"} kept in this browser. The server stores nothing.`}function Tr(t,e,o){let n=i(".chips"),r=()=>$(n,T(t,a));function a(){let s=()=>{r(),o()},l=T("Cancel",()=>r().
querySelector("button")?.focus());$(n,i("p",{},e),T(`Yes, ${t.split(" ")[0].toLowerCase()}`,s),l),l.focus()}return r()}async function $s(t){let e=(await lt(t)).text??"";try{let o=Uint8Array.from(atob(
e),r=>r.charCodeAt(0)),n=new Blob([o]).stream().pipeThrough(new DecompressionStream("gzip"));ce("entityscope-work.json",await new Response(n).blob())}catch{ce("entityscope-work.damaged.txt",new Blob([
e]))}}var te=({state:t})=>t==="proposed"||t==="moved",le=({state:t})=>t!=="removed";function Or(t,e,o){return t.with(e,{...t[e],names:o,state:"checked"})}function Lr(t,e){return t.with(e,{...t[e],state:"mov\
ed"})}function Nr(t,e){return t.with(e,{...t[e],state:"removed"})}function Ir(t,e,o,n=0){return t.map((r,a)=>{if(a<n||!le(r)||!r.names.includes(e))return r;let s=[...new Set(r.names.map(l=>l===e?o:l))];
return{...r,names:s,state:te(r)?"moved":r.state}})}function Rr(t,e){let o=n=>n.filter(le).map(r=>[r.start,r.end,te(r)||r.names]);return JSON.stringify(o(t))===JSON.stringify(o(e))}var zs=9,Pr=t=>t.toLowerCase(),qt=class{constructor({index:e,wording:o,title:n,turns:r,people:a,rows:s,guesses:l},c,d){this.index=e,this.wording=o,this.title=n,this.turns=r,this.looks=a,this.rows=s,this.
guesses=l,this.cast=c,this.palette=d,this.speakers=[...new Set(r.flatMap(m=>m.speakers))]}get people(){return[...new Set([...this.speakers,...this.rows.filter(le).flatMap(e=>e.names)])]}get turnStarts(){
let e=[0];for(let o of this.turns)e.push(e[e.length-1]+o.tokens.length);return e}turnAt(e){return this.turnStarts.findLastIndex(o=>o<=e)}guessAt(e){let{start:o,end:n}=this.rows[e];return this.guesses[`${o}\
-${n}`]??{names:[],certainty:0,candidates:[]}}wordsAt(e){let{start:o,end:n}=this.rows[e];return this.turns.flatMap(({tokens:a,gaps:s})=>a.map((l,c)=>s[c]+l)).slice(o,n).join("").trim()}choicesAt(e){let{
names:o,start:n}=this.rows[e],r=new Map(this.guessAt(e).candidates),a=new Set([...this.people,...this.cast]),s=this.turnStarts,l=this.turns.map((p,w)=>({names:p.speakers,start:s[w]})),c=p=>Math.abs(p.
start-n),d=[...l,...this.rows.filter(le)].sort((p,w)=>c(p)-c(w)),h=[...new Set([...r.keys(),...d.flatMap(p=>p.names)])].filter(p=>a.has(p)&&(o.length>1||p!==o[0]));return[o,...h.map(p=>[p])].slice(0,zs).
map(p=>({names:p,chance:p.length===1?r.get(p[0]):null}))}freshNameAt(e){let o=this.wordsAt(e),n=new Set([...this.people,...this.cast].map(Pr)),r=o;for(let a=2;n.has(Pr(r));a++)r=`${o} (${a})`;return r}lookOf(e){
if(!Object.hasOwn(this.looks,e)){let o=this.people.filter(r=>Object.hasOwn(this.looks,r)).map(r=>this.looks[r].colour),n=r=>o.filter(a=>a===r).length;this.looks={...this.looks,[e]:{colour:this.palette.
toSorted((r,a)=>n(r)-n(a))[0],label:e}}}return this.looks[e]}passColour(e,o){this.people.includes(o)||this.cast.includes(o)||(this.looks={...this.looks,[o]:{colour:this.lookOf(e).colour,label:o}})}};var Br=[["doubt","Least certain first"],["reading","In reading order"]],[_o,Wo]=[[],[]],jt=class{place;#e=[];#t=0;constructor({scenes:e,cast:o,palette:n,heard:r},a){this.work=a,this.scenes=e.map(s=>new qt(
{...s,rows:a.rowsSince(r,s.wording)??s.rows},o,n)),this.orderBy(je("label order")??"doubt")}get isEmpty(){return this.#e.length===0}get row(){return this.place.scene.rows[this.place.row]}get progress(){
let e=this.scenes.flatMap(o=>o.rows).filter(le);return{checked:e.length-e.filter(te).length,total:e.length}}orderBy(e){this.orderName=e,Fe("label order",e),this.#r(),this.#t=0,this.place=this.#e[0],this.
advance()}advance(e=0){this.orderName==="reading"&&(this.#t=Math.max(this.#a(this.place),0));let o=this.#e.length;for(let n=e;n<o+e;n++){let r=(this.#t+n)%o,{scene:a,row:s}=this.#e[r];if(te(a.rows[s]))
return this.#i(r)}}back(){let e=this.orderName==="reading"?this.#a(this.place):this.#t;this.#i(Math.max(e-1,0))}moveInScene(e){let{scene:o,row:n}=this.place;this.place={scene:o,row:B(n+e,0,o.rows.length-
1)}}moveByScene(e){let o=this.scenes.filter(r=>r.rows.length),n=o[B(o.indexOf(this.place.scene)+e,0,o.length-1)];this.place={scene:n,row:Math.max(n.rows.findIndex(te),0)}}change(e,o){let{scene:n,row:r}=this.
place;_o.push({wording:n.wording,row:r,before:n.rows,after:e,what:o}),Wo.length=0,this.#n(n,e)}undo(){return this.#o(_o,Wo,"after","before")}redo(){return this.#o(Wo,_o,"before","after")}#o(e,o,n,r){let a=e.
at(-1),s=this.scenes.find(({wording:l})=>l===a?.wording);return!s||!Rr(s.rows,a[n])?null:(o.push(e.pop()),this.#n(s,a[r]),this.#i(this.#a({scene:s,row:a.row})),a.what)}#n(e,o){let n=o.length!==e.rows.
length;e.rows=o,n&&this.#r(),this.work.label({index:e.index,wording:e.wording,rows:o})}#r(){let e=o=>o.rows.map((n,r)=>({scene:o,row:r,certainty:o.guessAt(r).certainty}));this.#e=this.scenes.flatMap(e),
this.orderName==="doubt"&&this.#e.sort((o,n)=>o.certainty-n.certainty)}#a(e){return this.#e.findIndex(({scene:o,row:n})=>o===e.scene&&n===e.row)}#i(e){this.#t=e,this.place=this.#e[e]}};var Ss="This mention means several people. Go to a mention of one of them first.";function qr(t,e){let o=()=>`\u201C${t.place.scene.wordsAt(t.place.row)}\u201D`;function n(b,y){let{scene:v,row:k}=t.place;
return t.change(b(v.rows,k),y),y}function r(b){let y=n((v,k)=>Or(v,k,b),`${o()} is ${b.join(" + ")}.`);return t.advance(),y}function a(b){let y=t.place.scene.choicesAt(t.place.row)[b-1];return y?r(y.names):
`There is no choice ${b} here.`}function s(){let b=n(Nr,`${o()} is not a mention.`);return t.advance(),b}function l(){return te(t.row)?"This mention is not checked.":n(Lr,`${o()} is unchecked again.`)}
function c(b,y,v,k){let{rows:A}=t.place.scene,z=Ir(A,b,y,v),C=z.filter((O,M)=>O!==A[M]).length;return b===y?"Nothing changed.":n(()=>z,`${k} ${y}: ${V(C,"mention")}.`)}function d(b,y){let{speakers:v}=t.
place.scene,[k,A]=v.includes(b)&&!v.includes(y)?[y,b]:[b,y];return c(k,A,0,`Merged ${k} into`)}function m(b){let{scene:y,row:v}=t.place,k=y.choicesAt(v).map(({names:z})=>z[0]),A=[...new Set([...k.slice(
1),...y.people])].filter(z=>z!==b);if(!A.length)return"Nobody else is in this scene.";e({question:`${b} is the same person as`,among:A,isClosed:!0,take:([z])=>d(b,z)})}function h(b){let{scene:y}=t.place;
if(y.speakers.includes(b))return`${b} speaks here, so change that name in the text.`;function v([A]){return A!==b&&y.people.includes(A)?d(b,A):(y.passColour(b,A),c(b,A,0,`Named ${b}`))}let k=p().filter(
A=>A!==b);e({question:`A name for ${b}, in this scene`,among:k,take:v})}function u(b){let{scene:y,row:v}=t.place,k=([z])=>c(b,z,v,`Split ${b}, from here on, into`),A=p().filter(z=>z!==b);e({question:`\
From here on, ${b} is`,among:A,suggestion:y.freshNameAt(v),take:k})}function p(){let{scene:b}=t.place,y=k=>k.rows.filter(({state:A})=>A==="checked").flatMap(A=>A.names),v=t.scenes.flatMap(k=>[...k.speakers,
...y(k)]);return[...new Set([...b.people,...v,...b.cast])]}let w=()=>e({question:`${o()} means`,among:p(),allowsSeveral:!0,take:r}),x=b=>()=>t.row.names.length===1?b(t.row.names[0]):Ss,g=(b,y)=>y?`${b}\
ne: ${y}`:`There is nothing to ${b.toLowerCase()}.`,f=(b,y,v,k)=>({keys:b,shown:y,label:v,run:k,repeats:!0});return[{keys:["enter"," "],shown:"Enter",label:"accept",run:()=>r(t.row.names)},{keys:[..."\
123456789"],run:b=>a(Number(b))},{keys:["0"],shown:"0",label:"someone new",run:()=>r([t.place.scene.freshNameAt(t.place.row)])},{keys:["c"],shown:"C",label:"correct by name",run:w},{keys:["x","delete"],
shown:"X",label:"not a mention",run:s},{keys:["u"],shown:"U",label:"uncheck",run:l},{keys:["n"],shown:"N",label:"name the person",run:x(h)},{keys:["m"],shown:"M",label:"merge",run:x(m)},{keys:["s"],shown:"\
S",label:"split from here",run:x(u)},{keys:["z"],shown:"Z",label:"undo",run:()=>g("Undo",t.undo())},{keys:["y"],shown:"Y",label:"redo",run:()=>g("Redo",t.redo())},f(["arrowdown"],"\u2193","skip",()=>t.
advance(1)),f(["arrowup"],"\u2191","back",()=>t.back()),f(["arrowleft"],"\u2190","earlier mention",()=>t.moveInScene(-1)),f(["arrowright"],"\u2192","later mention",()=>t.moveInScene(1)),f(["pageup",","],
",","earlier scene",()=>t.moveByScene(-1)),f(["pagedown","."],".","later scene",()=>t.moveByScene(1))]}var[Ho,As,Es]=[800,800,200];function jr(t){let e=i(".context"),o=null;function n({scene:r,row:a}){let s=Math.floor(r.rows[a].end/Ho),l=o?.scene!==r||o.stretch!==s||o.count!==r.rows.length;l&&(o={scene:r,
stretch:s,count:r.rows.length,...Cs(r,s,t)}),l&&$(e,o.pane);for(let[c,d]of o.mentions)Ts(r,c,d,a);Y(o.pane,o.mentions.get(a).words,void 0,o.pane.clientHeight/4)}return{node:e,show:n}}function Cs(t,e,o){
let n=t.turnStarts,r=t.turnAt(Math.max(e*Ho-As,0)),a=Math.min(t.turnAt((e+1)*Ho+Es),t.turns.length-1),[s,l]=[n[r],n[a+1]],c=[...t.rows.keys()].filter(p=>t.rows[p].end>s&&t.rows[p].end<=l),d=c.map(p=>({
start:t.rows[p].start-s,end:t.rows[p].end-s})),m={turns:t.turns.slice(r,a+1),mentions:d,people:t.looks},{pane:h,mentions:u}=X(m,p=>o({scene:t,row:c[p]}));for(let{button:p}of u)p.tabIndex=-1;return r>0&&
h.prepend(i("p.quiet.more",{},"The scene begins earlier: \u2190 goes back.")),a<t.turns.length-1&&h.append(i("p.quiet.more",{},"The scene goes on.")),{pane:h,mentions:new Map(c.map((p,w)=>[p,u[w]]))}}
function Ts(t,e,o,n){let{button:r,tag:a}=o,s=t.rows[e];if(r.setAttribute("aria-pressed",e===n),r.classList.toggle("in-chain",le(s)&&s.names.some(c=>t.rows[n].names.includes(c))),o.row===s)return;o.row=
s;let l={people:Object.fromEntries(s.names.map(c=>[c,t.lookOf(c)]))};ue(l,r,s.names),r.classList.toggle("muted",!le(s)),r.classList.toggle("open",te(s)),$(a,i("span.answer",{},`${q(l,s.names)}${te(s)?
"?":" \u2713"}`))}var Ms=9,Os=200,be=t=>t.toLowerCase(),Ls=t=>t.split(/\s+/).filter(Boolean).join(" ");function Fr(t,e){return e.find(n=>be(n)===be(t))??e.find(n=>/^\p{Lu}\S+ \p{Lu}/u.test(n)&&be(n).startsWith(`${be(t)}\
 `))}function Ns(t,{among:e,isClosed:o,allowsSeveral:n}){let r=(n?t.split("+"):[t]).map(Ls).filter(Boolean),a=r.slice(0,-1).map(m=>Fr(m,e)??m),s=r.at(-1)??"",l=e.some(m=>be(m)===be(s)),c=e.filter(m=>`\
 ${be(m)}`.includes(` ${be(s)}`));return[...new Set([Fr(s,e),!o&&!l&&s,...c].filter(Boolean))].slice(0,Ms).map(m=>[...new Set([...a,m])])}function Dr(t,e){let{question:o,among:n,suggestion:r="",allowsSeveral:a}=t,
s=i("input",{type:"text",maxlength:Os,autocomplete:"off",spellcheck:"false"}),l=i("ol.choices"),c=`Enter takes the marked one; Esc cancels.${a?" Join several people with +.":""}`,d=[],m=0;function h(){
let w=(x,g)=>{let f={type:"button",tabindex:-1,"aria-current":g===m,onclick:()=>e(x)},b=!n.includes(x.at(-1)),y=!s.value&&i("kbd",{},`${g+1}`);return i("li",{},i("button",f,y,x.join(" + "),b&&i("span.\
quiet",{},"new")))};$(l,d.length?d.map(w):i("li.quiet",{},"Nobody here is called that."))}function u(){[d,m]=[Ns(s.value,t),0],h()}function p(w){let x=!s.value&&/^[1-9]$/.test(w.key)&&d[w.key-1],g={ArrowDown:1,
ArrowUp:-1}[w.key];w.isComposing||!(x||g||w.key==="Enter"||w.key==="Escape")||(w.preventDefault(),w.key==="Escape"?e(null):g?(m=B(m+g,0,d.length-1),h()):(x||d[m])&&e(x||d[m]))}return s.value=r,s.addEventListener(
"input",u),s.addEventListener("keydown",p),u(),{field:s,node:i(".prompt",{},i("label",{},o,s),l,i("p.quiet",{},c))}}var Is="input:not([type=radio], [type=checkbox]), textarea, select, [role=option], [role=listbox]",Rs="a, button, input, summary, [role=button]:not(.mention)";async function _r(t,e){let o=new jt(e,await _e());
if(o.isEmpty)return $(t,i("p",{},"No mention was found. Under Try the models, you can add some.")),{};let n=qr(o,b),r=jr(E=>f(()=>g(E))),[a,s]=[i("span.tally.number"),i("span.quiet.grows")],l=i("progr\
ess",{"aria-label":"Mentions checked"}),[c,d,m]=[i("div"),i("div"),i("p.said",{role:"status"})],h=H(Br,o.orderName,E=>f(()=>o.orderBy(E)),{"aria-label":"Order"}),u=i(".labeller",{tabindex:-1},i(".bar",
{},h,l,a,s),i(".inspector",{},r.node,i(".detail",{},c,d,m)),i(".keys",{role:"group","aria-label":"Keys"},n.filter(({shown:E})=>E).map(A))),p=null,w=null,x=!1;function g(E){o.place=E}function f(E){p=null,
u.focus({preventScroll:!0}),$(d),I(m,E()??""),w??=requestAnimationFrame(y)}function b(E){p=Dr(E,L=>f(()=>L&&E.take(L))),$(d,p.node),p.field.focus({preventScroll:!0}),p.field.select()}function y(){w=null;
let{scene:E}=o.place,{checked:L,total:P}=o.progress;Object.assign(l,{max:Math.max(P,1),value:L}),I(a,L===P?`All ${P} checked.`:`${L} of ${P} checked`),I(s,`Scene ${E.index+1} of ${e.sceneCount}${E.title&&
`: ${E.title}`}`),r.show(o.place),$(c,Bs(o.place,e.model),!p&&qs(o.place,k))}function v(E){return n.find(({keys:L})=>L.includes(E))}function k(E){f(()=>v(E)?.run(E))}function A({keys:E,shown:L="",label:P=""}){
return i("button",{type:"button",onclick:()=>k(E[0])},i("kbd",{},L),P)}function z(E){let[L]=E.composedPath(),P=Ps(E),S=v(P);x||=P==="tab";let N=x&&L.matches(Rs)&&/^(enter| |arrow.*)$/.test(P);!S||p||N||
L.matches(Is)||(E.preventDefault(),E.stopPropagation(),(S.repeats||!E.repeat)&&k(P))}function C({relatedTarget:E}){!p||!E||p.node.contains(E)||(p=null,$(d),w??=requestAnimationFrame(y))}function O(){x=
!1}let M=new AbortController,R={capture:!0,signal:M.signal};return addEventListener("keydown",z,R),addEventListener("pointerdown",O,R),d.addEventListener("focusout",C),$(t,u),u.focus({preventScroll:!0}),
y(),{close(){M.abort(),cancelAnimationFrame(w??0)}}}function Ps({key:t="",ctrlKey:e,metaKey:o,altKey:n,shiftKey:r}){let a=t.toLowerCase();return a==="z"&&r&&(e||o)?"y":n||(e||o)&&a!=="z"&&a!=="y"?"":a}
function Wr(t,e){return e.map((o,n)=>[n>0&&" + ",i("span.person",{"--colour":t.lookOf(o).colour},o)])}function Bs({scene:t,row:e},o){let n=t.rows[e],{certainty:r,candidates:a}=t.guessAt(e),l=a.some(([
,m])=>m!==null)?`at ${_(r)}`:`by a lead of ${U(r)}`,c={proposed:`Not checked. ${o} proposes ${n.names.length>1?"several people":`this, ${l}`}.`,moved:"Not checked. This follows from a change of yours.",
checked:"Checked: this is your answer.",removed:"Give it an answer to make it one again."}[n.state],d=n.state==="removed"?"not a mention":[Wr(t,n.names),te(n)?"?":" \u2713"];return[i("h3",{},`\u201C${t.
wordsAt(e)}\u201D is `,d),i("p.quiet",{},c)]}function qs({scene:t,row:e},o){let n=({names:r,chance:a},s)=>{let l=`${s+1}`,c=typeof a=="number"&&i("span.quiet.number",{},_(a));return i("li",{},i("butto\
n",{type:"button",tabindex:-1,onclick:()=>o(l)},i("kbd",{},l),i("span",{},Wr(t,r)),c))};return i("ol.choices",{},t.choicesAt(e).map(n))}function Ft({label:t,last:e,milliseconds:o,show:n,moved:r}){let a,s=i("output.scrubber-name"),l=i("input",{type:"range",min:0,max:e,value:0,"aria-label":t,oninput:()=>{u(),m(l.valueAsNumber)}}),c=T("P\
lay",()=>a?u():h());c.classList.add("scrubber-play");function d(p){l.valueAsNumber=B(p,0,e),I(s,n(l.valueAsNumber)),l.setAttribute("aria-valuetext",s.textContent)}function m(p){d(p),r(l.valueAsNumber)}
function h(){m(l.valueAsNumber===e?0:l.valueAsNumber+1),I(c,"Pause"),a=setInterval(()=>l.valueAsNumber===e?u():m(l.valueAsNumber+1),o)}function u(){clearInterval(a),a=void 0,I(c,"Play")}return d(0),{node:i(
".scrubber",{},c,l,s),seek:p=>a||d(p),close:u}}var Uo="textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [role=combobox])",js="a, button, canvas, input, select, summary, textarea, [role]:not([role=group], [role=ma\
in])",Fs="[role=combobox][aria-expanded=true], [role=option], [role=listbox]",We=!1;function Ko(t,e,o,{toggle:n,step:r,jump:a}){function s(m){let h=m.composedPath(),[u]=h;m.key==="Tab"?We=!0:u.matches(
"input")&&u.matches(Uo)&&m.key==="Enter"?We=!1:u.matches(Uo)&&/^\S$/.test(m.key)&&(We=!0);let p={ArrowRight:1,ArrowLeft:-1}[m.key];if((p?!r:m.key!==" ")||m.ctrlKey||m.metaKey||m.altKey)return;let w=h.
includes(t),x=w&&!u.matches("input, select");u.matches(Fs)||We&&u.matches(js)&&!(p&&x)||p&&!w&&!o||(m.preventDefault(),m.stopPropagation(),!We&&(w||o)&&e.focus({preventScroll:!0,focusVisible:!1}),p?m.
shiftKey?a?.(p):r?.(p):n())}function l(m){We=m.composedPath()[0].matches(Uo)}let c=new AbortController,d={capture:!0,signal:c.signal};return window.addEventListener("keydown",s,d),window.addEventListener(
"pointerdown",l,d),()=>c.abort()}function Dt({node:t,seek:e,close:o}){let n=Ko(t,t,!1,{toggle:()=>t.querySelector(".scrubber-play").click()});return{seek:e,close(){n(),o()}}}var _t="Arial, Helvetica, sans-serif",Ds=.9,ct=16;function Ur(t,{selector:e,name:o,title:n,guide:r}){$(t,de(t,o,()=>({layers:[...document.querySelectorAll(e)],title:n,guide:r}),r))}function de(t,e,o,n){
let r=yo(e,"the chart",()=>_s(t,o()));return i(".chart-footer",{},i("p.quiet",{},n),i(".saving",{},i("span.quiet",{},"Save as"),r))}function _s(t,{layers:e,title:o,guide:n}){let r=getComputedStyle(t),
a=i("g",{},e.map(Ws)),s=i("svg",{"font-family":_t},a),l=Hs(s,a),c=Hr(o,l.width,17,"bold"),d=Hr(n,l.width,13,"normal"),m=Math.ceil(l.width+2*ct),h=Math.ceil(c.height+l.height+d.height+2.5*ct),u=(p,w,x)=>i(
"g",{transform:`translate(${ct+w} ${ct+x})`},p);return i("svg",{width:m,height:h,viewBox:`0 0 ${m} ${h}`,"font-family":_t,fill:r.color,color:r.color},i("rect",{width:m,height:h,fill:r.getPropertyValue(
"--st-background-color")||"white"}),u(c.node,0,0),u(a,-l.left,c.height-l.top),u(d.node,0,c.height+l.height+ct/2))}function Ws(t){let{left:e,top:o,width:n,height:r}=t.getBoundingClientRect(),a=t.cloneNode(
!0);a.removeAttribute("style"),a.removeAttribute("class");for(let[l,c]of Object.entries({x:e,y:o,width:n,height:r,overflow:"visible"}))a.setAttribute(l,c);let s=t.querySelectorAll("text");return a.querySelectorAll(
"text").forEach((l,c)=>{let d=getComputedStyle(s[c]);l.style.fontFamily=_t,l.style.fontSize=`${Ds*Number.parseFloat(d.fontSize)}px`,l.closest("[clip-path]")?.removeAttribute("clip-path")}),a}function Hs(t,e){
t.setAttribute("style","position: fixed; left: 0; top: 0; visibility: hidden; overflow: visible"),document.body.append(t);let o=[...e.children].map(({x:d,y:m,width:h,height:u})=>new DOMRect(d.baseVal.
value,m.baseVal.value,h.baseVal.value,u.baseVal.value)),n=[...e.querySelectorAll("text")].map(d=>d.getBoundingClientRect()),r=[...o,...n.filter(d=>d.width>0)];t.remove();let a=Math.min(...r.map(d=>d.left)),
s=Math.min(...r.map(d=>d.top)),l=Math.max(...r.map(d=>d.right)),c=Math.max(...r.map(d=>d.bottom));return{left:a,top:s,width:l-a,height:c-s}}function Hr(t,e,o,n){let r=Te(i("canvas"));r.font=`${n} ${o}\
px ${_t}`;let a=[];for(let c of t.split(" ").filter(Boolean)){let d=`${a.at(-1)} ${c}`;a.length&&r.measureText(d).width<=e?a[a.length-1]=d:a.push(c)}let s=1.35*o,l=a.map((c,d)=>i("text",{y:o+d*s},c));
return{node:i("g",{"font-size":o,"font-weight":n},l),height:a.length*s}}var He=520,oe={top:30,height:340,padding:18},Us=oe.top+oe.height+72,Ks=7.4,Kr="A dot is a mention; near dots are alike to the model. A label is what most of a cluster have in common.",Gr=t=>t?`After ${t}\
 ${t>1?"layers":"layer"}`:"Word embeddings";function Yr(t,e,o){let n=e.by==="word"?"word":"person",r=new Map(e.colours[n]),a=x=>r.get(e.points[n][x])??e.grey,s=i("p.pointed.quiet"),l=e.stages.map(x=>Gs(
x,e,a,m,o)),c=Js([...r,["Others",e.grey]]),d=0;function m(x){let{word:g,person:f,line:b}=e.points,y=x===null?null:`\u201C${g[x]}\u201D means ${f[x]}. ${b[x]}`;I(s,y??"Point at a dot to read its line a\
nd light its person; click to open its scene.");for(let v of l)v.light(k=>x===null||f[k]===f[x])}let h=Ft({label:"Encoder layer",last:e.stages[0].steps.length-1,milliseconds:1600,show(x){d=x;for(let g of l)
g.show(x);return Gr(x)},moved:o.moved}),p=H([["person","Colour by person"],["word","Colour by word"]],n,x=>o.send("dots",x),{"aria-label":"Colour"}),w=()=>({layers:[...l.map(x=>x.node),...c],title:`Do\
 mentions group by word, or by person? ${e.model}: ${Gr(d).toLowerCase()}`,guide:Kr});return m(null),$(t,i(".layer-view",{"--height":e.height??"calc(100vh - 10rem)"},i(".layer-bar",{},h.node,p),i(".la\
yer-panels",{},l.map(x=>x.node)),i(".layer-key",{},c),s,de(t,"entityscope-layers",w,Kr))),Dt(h)}function Gs(t,e,o,n,r){let a=e.points.id.map((u,p)=>i("circle.dot",{r:3.6,fill:o(p),onpointerenter:()=>n(
p),onpointerleave:()=>n(null),onclick:()=>r.send("open",{scene:u.replace(/-[^-]*$/,""),mention:u})})),s=i("text",{y:20,"font-size":18,"font-weight":700}),[l,c]=[i("g.cluster-labels"),i("g.shares")],d=i(
"svg",{viewBox:`0 0 ${He} ${Us}`,role:"img","font-size":15,fill:"currentColor"},s,i("rect",{y:oe.top,width:He,height:oe.height,rx:6,fill:"#808080","fill-opacity":.08}),i("g",{},a),l,c);function m(u){let p=t.
steps[u];I(s,p.title??t.title);let w=Vr(p.x,oe.padding,He-oe.padding),x=Vr(p.y,oe.top+oe.height-oe.padding,oe.top+1.5*oe.padding);a.forEach((b,y)=>{b.setAttribute("cx",w(p.x[y])),b.setAttribute("cy",x(
p.y[y]))}),$(l,Vs(p.clusters.map(({x:b,y,text:v})=>({x:w(b),y:x(y),text:v})))),$(c,Ys(p.shares,e.neighbours));let{word:g,person:f}=p.shares;d.setAttribute("aria-label",`${t.title}: ${g}% of neighbours\
 share a word, and ${f}% a person.`)}function h(u){a.forEach((p,w)=>{p.setAttribute("opacity",u(w)?.85:.12)})}return{node:d,show:m,light:h}}function Vr(t,e,o){let[n,r]=[Math.min(...t),Math.max(...t)];
return a=>Math.round(10*(e+(a-n)/(r-n||1)*(o-e)))/10}function Vs(t){let e=[];for(let{x:o,y:n,text:r}of t){let a=Ks*r.length/2+4,s={x:Math.min(Math.max(o,a),He-a),y:n-12,half:a,text:r},l=c=>Math.abs(c.
x-s.x)<c.half+a&&Math.abs(c.y-s.y)<19;e.some(l)||e.push(s)}return e.map(({x:o,y:n,half:r,text:a})=>[i("rect",{x:o-r,y:n-14,width:2*r,height:19,rx:4,fill:"white","fill-opacity":.8}),i("text",{x:o,y:n,"\
text-anchor":"middle","font-weight":600,fill:"#222"},a)])}function Ys(t,e){let o=oe.top+oe.height+20,[n,r]=[175,He-225],a=(s,l,c)=>[i("text",{y:c},s),i("rect",{x:n,y:c-11,width:r,height:12,"fill-opaci\
ty":.12}),i("rect",{x:n,y:c-11,width:r*l/100,height:12,"fill-opacity":.7}),i("text.share",{x:He,y:c,"text-anchor":"end","font-weight":700},`${Math.round(l)}%`)];return[i("text",{y:o},`Of a mention's ${e}\
 nearest neighbours, these`),a("are the same word",t.word,o+22),a("mean the same person",t.person,o+44)]}function Js(t){return t.map(([e,o])=>i("svg",{width:22+6.8*e.length,height:20,fill:"currentColo\
r","font-size":14},i("circle",{cx:6,cy:10,r:5,fill:o}),i("text",{x:15,y:15},e)))}var Xs={width:340,height:270,left:50,right:22,top:14,bottom:46},Go="The error falls with training",Jr="Dots are saved weights; the ring is on view. Early updates are spread out (a square-root scale).",
Zs=.6;function Xr(t,e,o){let{frames:n}=e,[r,a]=[i("tbody"),i("p.learned-reply",{role:"status"})],s=tl(n),l=Ft({label:"Training",last:n.length-1,milliseconds:700,show(h){let u=n[h];return $(r,Qs(e,u)),
$(a,el(e,u)),s.mark(u),u.step?`After ${u.step.toLocaleString("en")} updates`:"Before training"},moved:o.moved}),c=e.slots.map(([h,u])=>i("th",{scope:"col","--colour":u},h)),d=i("table",{},i("thead",{},
i("tr",{},i("th",{},"After reading"),c)),r),m=()=>({layers:[s.node],title:Go,guide:Jr});return $(t,l.node,i(".learning",{},i("div",{},i(".slots-table",{tabindex:0,role:"group","aria-label":"What each \
slot holds"},d),a,i("p.quiet",{},"A column is a slot, and a cell is the word nearest to what it holds: blurred if it is not near, a dash if nothing is written yet. Colour shows how far the slot's gate\
 opened for that sentence.")),i("div",{},i("h4",{},Go),s.node,de(t,"entityscope-learning",m,Jr)))),Dt(l)}function Qs({sentences:t,slots:e},{words:o,cosines:n,gates:r}){let a=(s,l)=>{let[c,d]=[n[s][l],
r[s][l]],m=B(1-c/Zs,0,1),h={"--colour":e[l][1],"--gate":d,"--blur":m};return i("td",{...h,title:`Cosine ${c}, gate ${d}`},o[s][l]?i("span",{},o[s][l]):"\u2013")};return t.map((s,l)=>i("tr",{},i("th",{
scope:"row"},s),e.map((c,d)=>a(l,d))))}function el({question:t,answer:e},{reply:[o,n],error:r}){let s=o.toLowerCase()===e?.toLowerCase()?i("span.right",{},"\u2713"):i("span.wrong",{},`\u2717 (${e})`);
return[`${t} `,i("strong",{},o),` (${_(n)}${n<.5?", a guess":""}) `,e!==null&&s,i("br"),i("span.quiet",{},`Of all the held-out questions, these weights get ${(100-r).toFixed(1)}% right.`)]}function tl(t){
let{width:e,height:o,left:n,right:r,top:a,bottom:s}=Xs,l=t.at(-1).step,c=f=>n+Math.sqrt(f/l)*(e-n-r),d=f=>a+(1-f/100)*(o-a-s),m=({step:f,error:b})=>({cx:c(f),cy:d(b)}),h=[0,25,50,75,100].map(f=>[i("li\
ne",{x1:n,x2:e-r,y1:d(f),y2:d(f),stroke:"#808080",opacity:.3}),i("text",{x:n-6,y:d(f)+4,"text-anchor":"end"},`${f}`)]),u=t.filter((f,b)=>b%5===0).map(({step:f})=>i("text",{x:c(f),y:d(0)+20,"text-ancho\
r":"middle"},`${f}`)),p=t.map(f=>`${c(f.step)},${d(f.error)}`).join(" "),w=i("circle",{r:8,fill:"none",stroke:"#D55E00","stroke-width":3}),x=i("svg.curve",{viewBox:`0 0 ${e} ${o}`,role:"img","aria-lab\
el":Go,"font-size":14,fill:"currentColor"},h,u,i("text",{x:(n+e-r)/2,y:o-4,"text-anchor":"middle"},"Updates to the weights"),i("text",{transform:`translate(13 ${d(50)}) rotate(-90)`,"text-anchor":"mid\
dle"},"Validation error (%)"),i("polyline",{points:p,fill:"none",stroke:"#4f83d9","stroke-width":2}),t.map(f=>i("circle",{r:3,fill:"#4f83d9",...m(f)})),w);function g(f){for(let[b,y]of Object.entries(m(
f)))w.setAttribute(b,String(y))}return{node:x,mark:g}}function Wt([t,,e],o,n){let r=o[e];return i(n?"mark.meant":"span.meant",{"--colour":r?.colour,title:r?.label},t)}function Vo(t,e){return t.map(([o,n])=>i("span.share",{"--colour":e,"--share":`${n}%`},
o,i("small.number",{},`${n}%`)))}function Ht({place:t,scene:e,slots:o},{isLive:n},r,a=null){let s=c=>c.name===a?0:1,l=o.toSorted((c,d)=>s(c)-s(d)).map(c=>i("li",{},Z(c),i(".chips",{},Vo(c.words,c.colour))));
return i("aside.card.memory",{},i("h4",{},"The memory as it stood"),i("p.quiet",{},`At the end of ${t}. A slot is a blend of the mentions that were written to it.`),i("ol",{tabindex:0,"aria-label":"Sl\
ots"},l),n&&T("Play it in Memory",()=>r.send("memory",{scene:e})))}var Ut=150,Zr={live:"The show's words are a download: press the button at the foot of the page.",site:"This site has the show's counts, and none of its words. The full app shows the lines."};function Ue(t,e,o,n,r=null){
let{rows:a,page:s,people:l}=t.lines,c=y=>vn(y,e,t),d=T("Close",()=>e.select({part:t.keepsPart?e.part:null})),m=(...y)=>i("section.card.lines",{"aria-live":"polite"},i("header",{},i("h4",{},n),d),r,y);
if(!a)return m(i("p.quiet",{},t.isLive?Zr.live:Zr.site));let h=t.isLive?a:a.filter(y=>y.events.some(c)),{total:u=h.length,skip:p=e.skip<u?e.skip:0}=t.lines,w=t.isLive?a:h.slice(p,p+s);function x({scene:y,
token:v,place:k,speakers:A,pieces:z,events:C}){let O=new Set(C.filter(S=>c(S)&&S[3]).map(S=>S[6])),M=nl(z,O).map(S=>typeof S=="string"?S:Wt(S,l,!0)),R=()=>e.open({view:"read",scene:y,token:v}),E=()=>o.
send("memory",{scene:y,token:v}),L=[i("button.link",{type:"button",onclick:R},`Read it: ${ol(n,k)}`),t.isLive&&i("button.link",{type:"button",onclick:E},"In Memory")],P=A.map(S=>Z(l[S]));return i("li",
{},i(".by",{},P),i("div",{},i("p",{},M),i(".chips",{},L)))}let g=(y,v,k)=>T(y,()=>e.change({skip:v||null}),{disabled:k?null:"","data-key":y}),f=u>s&&[g("Earlier",Math.max(p-s,0),p>0),g("Later",p+s,p+s<
u)],b=u>s?`${K(p+1)} to ${K(p+w.length)} of `:"";return m(i("ol",{tabindex:0,"aria-label":"Lines"},w.map(x)),i("footer.chips",{},f,i("span.quiet",{},`${b}${ve(u,"line")}`)))}function ol(t,e){let[,o,n]=e.
match(/^(.*), (scene \d+)$/)??[];return o&&t.endsWith(o)?n:e}function nl(t,e){let o=r=>typeof r=="string"?r:r[0],n=[""];for(let r of t)typeof r!="string"&&e.has(r[1])?n.push(r,""):n[n.length-1]+=o(r);
return n.map((r,a)=>{if(typeof r!="string"||r.length<=2.5*Ut)return r;let s=r.slice(0,n.length===1?2*Ut:Ut).replace(/\s\S*$/,""),l=r.slice(-Ut).replace(/^\S*\s/,"");return`${a>0||n.length===1?`${s} `:
""}\u2026${a<n.length-1?` ${l}`:""}`})}function Ke({by:t,who:e,how:o,called:n=""},r){let a={face:" to their face",back:" behind their back"}[o]??"";return n?`${r(t)} calls ${r(e)} \u201C${n}\u201D`:`${r(
t)} mentions ${r(e)}${a}`}var rl=["face","back"],Kt=-1,[il,al]=[11,.02],sl={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]},ll="An arrow runs from the speaker to the person whom they mention, and is wider for\
 more mentions, each ring to its own scale. Click an arrow or a number for its lines.",cl="A mention is to their face if it is a \u201Cyou\u201D, or if a line by them or to them is within about 150 words. Narra\
tion is not counted.";function Qr(t,e,o){let n=Oe(e,o),r=n.part!==null&&n.part<e.labels.length?n.part:Kt,a=r===Kt?null:r,s=e.counts.filter(f=>f[0]===r),l=f=>e.people.find(b=>b.name===f)?.label??f,c=rl.
map((f,b)=>{let y=e.people.map(()=>e.people.map(()=>0));for(let C of s)y[C[1]][C[2]]=C[3+b];let v=(C,O)=>({by:e.people[C].name,who:e.people[O].name,how:f}),k={counts:y,how:f,most:e.most[r]?.[b]??1,open:(C,O)=>n.
select({...v(C,O),part:a}),isOpen:(C,O)=>Object.entries(v(C,O)).every(([M,R])=>n[M]===R),say:(C,O)=>`${Ke(v(C,O),l)}: ${K(y[C][O])}`},A=K(y.flat().reduce((C,O)=>C+O,0)),z=i("h4",{},e.headings[b],i("sp\
an.quiet.number",{},` ${A} mentions`));return i("section.card.side",{},z,dl(e,k),pl(e.people,k))}),d=[[Kt,`Every ${e.unit}`],...e.labels.map((f,b)=>[b,f])],m=f=>n.change({part:f===Kt?null:f,skip:null}),
[h,u]=e.totals[r]??[0,0],p=h>0&&`These people mention each other ${K(h)} times: ${_(u/h)} by name, and the rest by a pronoun or a description.`,w=n.how!==null&&n.by&&n.who&&e.lines,x=a===null?"":`, in\
 ${e.labels[r]}`,g=i(".whole",{},i("header.chips.top",{},i("h3",{},"Who talks about whom"),e.labels.length>1&&H(d,r,m,{"aria-label":`Which ${e.unit}`,"data-key":"part"}),i("span.added",{},p," ",e.trust?.
brief)),i("p.quiet",{},ll),i(".sides",{},c),w&&i(".opened",{},Ue({...e,keepsPart:!0},n,o,Ke(n,l)+x)),e.trust&&ml(e.trust));return Le(t,o,n,g)}function dl({people:t,ring:e},{counts:o,most:n,open:r,isOpen:a,
say:s}){let c=o.flatMap((u,p)=>u.map((w,x)=>({count:w,speaker:p,person:x}))).filter(({count:u})=>u>al*n).sort((u,p)=>u.count-p.count),d=c.map(({count:u,speaker:p,person:w})=>{let{path:x,tip:g}=e.arrows[p][w],
f=Math.max(il*u/n,.7);return i(a(p,w)?"g.arrow.chosen":"g.arrow",{"--colour":t[p].colour,onclick:()=>r(p,w)},i("title",{},s(p,w)),i("path.reach",{d:x}),i("path.shaft",{d:x,"stroke-width":f}),i("path.h\
ead",{d:e.head,transform:`${g} scale(${3.5+.75*f})`}))});function m(u){c.forEach(({speaker:p,person:w},x)=>{d[x].classList.toggle("dim",u!==null&&u!==p&&u!==w)})}let h=e.seats.map(({x:u,y:p,words:w,left:x,
rows:g,anchor:f},b)=>i("g.seat",{onpointerenter:()=>m(b),onpointerleave:()=>m(null)},i("circle",{cx:u,cy:p,r:e.radius,fill:t[b].colour}),w.map((y,v)=>i("text",{x,y:g[v],"text-anchor":f},y))));return i(
"svg.ring",{viewBox:`0 0 ${e.width} ${e.height}`,"aria-hidden":!0},d,h)}function pl(t,{counts:e,how:o,most:n,open:r,isOpen:a,say:s}){let l=e.map((p,w)=>p.map((x,g)=>{if(!x)return null;let f=A=>c(A,w,g),
b={"aria-label":s(w,g),title:s(w,g)},y={"aria-pressed":a(w,g),"data-key":`${o} ${w} ${g}`},v={"--colour":t[w].colour,"--shade":_(.08+.57*x/n)};return i("button.number",{...{type:"button",tabindex:-1,onclick:()=>r(
w,g),onkeydown:f},...b,...y,...v},x)}));function c(p,w,x){let g=sl[p.key];if(!g)return;p.preventDefault(),t.map((b,y)=>l[w+g[0]*(y+1)]?.[x+g[1]*(y+1)]).find(Boolean)?.focus()}let d=l.flat().filter(p=>p!==
null);(d.find(p=>p.ariaPressed==="true")??d[0])?.setAttribute("tabindex","0");let m=t.map(p=>i("th",{scope:"col"},i("span",{},p.label))),h=t.map((p,w)=>{let x=l[w].map((g,f)=>i(f===w?"td.self":"td",{},
g));return i("tr",{},i("th",{scope:"row",title:p.label},Z(p)),x)}),u=i("td.corner.quiet",{},i("div",{},"Mentions \u2192"),i("div",{},"\u2193 Speaker"));return i(".matrix",{},i("table",{},i("tr",{},u,m),
h))}function ml({texts:t,rows:e}){let o=t.map(()=>["All mentions","Names only"].map(a=>i("th",{scope:"col"},a))),n=t.map(a=>i("th",{scope:"colgroup",colspan:2},a)),r=e.map(([a,...s])=>{let l=s.map(c=>i(
"td.number",{},`${c}%`));return i("tr",{},i("th",{scope:"row"},a),l)});return i("section.card.trust",{},i("h4",{},"How far can these counts be trusted?"),i("table",{},i("tr",{},i("td"),n),i("tr",{},i(
"td"),o),r),i("p.quiet",{},"Reader's network beside the one from the right answers, cell by cell, on two texts that it did not train on. ","Errors can cancel within a cell, so a count is surer than an\
y one line behind it. ",cl))}var hl="An underlined word has its person's colour, and a small name says whom a pronoun means.",ul=" \u2713 agrees with the right answer, and after \u2717 stands the right one.",ei=/^['’]\p{L}+/u;function ti(t,e,o){
let{people:n,paragraphs:r,scene:a,isLive:s}=e,l=s?e.token:Number(o.address().token??Number.NaN),c=l===null?-1:r.findLastIndex(({start:f})=>f<=l),d=r.some(({label:f})=>f);function m({speakers:f,label:b,
pieces:y},v){let k=new Map,A=y.map((C,O)=>{if(typeof C=="string")return O>0?C.replace(ei,""):C;let M=typeof y[O+1]=="string"?y[O+1]:"";return[Wt(C,n,!1),M.match(ei)?.[0],gl(C,n,k)]}),z=f.length?f.map(
C=>fl(n[C],b)):b;return i(v===c?"li.asked":"li",{},i(".by",{},z),i("p",{},A))}let h=r.some(({pieces:f})=>f.some(b=>Array.isArray(b)&&b.length>4)),u=r.map(m),w=i(d?"ol.passage":"ol.passage.prose",{tabindex:0,
"aria-label":"The text"},u),x=()=>o.send("scenes",{scene:a,token:l}),g=i("section.card.reading",{},e.setting&&i("p.setting",{},e.setting),w,i("footer.chips",{},s&&T("Compare the models in Scenes",x),i(
"span.quiet",{},hl,h&&ul)));$(t,i(".whole.beside",{},g,e.memory.slots.length>0&&Ht(e.memory,e,o))),c>=0&&(w.scrollTop=u[c].offsetTop-60)}function fl(t,e){return Z(!t.isNamed&&e?{...t,label:e}:t)}function gl([
,,t,e,o,n],r,a){let s=e==="you"||e==="he or she"||e==="description"&&r[t].isNamed,l=t!==""&&(n===!1||s&&a.get(e)!==t);return a.set(e,t),[l&&i("small.tag",{"--colour":r[t].colour},r[t].label),n===!0&&i(
"small.right",{title:o},"\u2713"),n===!1&&i("small.wrong",{},t?`\u2717 ${o}`:`\u2717 missed: ${o}`),n===null&&i("small.quiet",{},` (labelled ${o})`)]}var wl=[["speaks","speaks","lines spoken"],["spoken_to","to","lines spoken to them"],["spoken_of_while_absent","back","mentions while absent"]],bl={speaks:"speaks",to:"is spoken to",back:"is spoken of\
 while absent"},xl="The model gives these to this person too, and so they are in the counts. Each is rare and unlike their usual names: a nickname, or else a mistake.";function oi(t,e,o){let{person:n,
people:r,counts:a}=e,s=Oe(e,o),l=f=>r[f]?.label??f,c=(f,...b)=>i("section.card",{},i("h4",{},f),b),d=i("p.quiet",{},"Nobody, in this text.");function m(f,b,y,...v){let k={by:null,called:null,...b},z={
"aria-pressed":Object.entries(k).every(([C,O])=>s[C]===O),"data-key":JSON.stringify(k)};return i(f,{type:"button",onclick:()=>s.select(k),...z,...y},v)}function h(f,b){let y=Math.max(...f.map(([,A,z])=>A+
z)),v=f.map(([A,...z])=>{let C=["face","back"].map((O,M)=>{let R={...b(A),how:O},E=`${Ke(R,l)}: ${K(z[M])}`,L={"--length":_(z[M]/y),"aria-label":E,title:E};return z[M]>0&&m(`button.number.${O}`,R,L,K(
z[M]))});return i("li",{},Z(r[A]),i(".stack",{},C))}),k=i("p.quiet",{},"In blue, to their face. In grey, behind their back.");return f.length?[i("ol.rows",{},v),k]:d.cloneNode(!0)}let u=wl.map(([f,b,y])=>m(
"button.figure",{who:n,how:b},{},i("b.number",{},K(a[f])),y)),p=e.called.map(([f,b])=>{let y=b.map(([v,k])=>m("button.chip",{who:n,by:f,called:v,how:"about"},{},v,i("b",{},K(k))));return i("li",{},Z(r[f]),
i(".chips",{},y))}),w=s.how!==null&&s.who&&e.lines,x=()=>s.by?Ke(s,l):`${l(s.who)} ${bl[s.how]??""}`,g=i(".whole",{},i("header.profile",{"--colour":r[n].colour},i("div",{},i("h3",{},n),e.first&&i("p.q\
uiet",{},`First comes up in ${e.first}.`),i(".chips",{role:"group","aria-label":"Their names"},e.names.map(ni)),e.doubtful.length>0&&vl(e)),i(".figures",{},i(".figure",{},i("b.number",{},K(a.mentions)),
"mentions in all"),u)),i(".cards",{},c("Who speaks of them most",h(e.ofThem,f=>({by:f,who:n}))),c("Whom they speak of most",h(e.byThem,f=>({by:n,who:f})))),w&&i(".opened",{},Ue(e,s,o,x())),i(".cards",
{},c("What they are called, and by whom",p.length?i("ol.rows",{},p):d),e.slot?.length>0&&c("Their slot in words, as the text goes on",yl(e,s))));return Le(t,o,s,g)}var ni=([t,e])=>i("span.chip",{},t,i(
"b",{},K(e)));function vl({doubtful:t,doubtfulMentions:e,isLive:o}){return i("details.method.quiet",{},i("summary",{},`${ve(e,"mention")} by a name that may be somebody else's`),i("p",{},xl,o&&" \u201CCorr\
ect\u201D splits one off."),i(".chips",{},t.map(ni)))}function yl({slot:t,people:e,person:o,unit:n},r){let a=t.map(({place:s,scene:l,words:c})=>{let m=i("button.link",{type:"button",onclick:()=>r.open(
{view:"read",scene:l}),title:s},s.split(":")[0]);return i("li",{},m,i(".chips",{},Vo(c,e[o].colour)))});return[i("ol.rows.long",{},a),i("p.quiet",{},`The mentions that make up Reader's slot for them, \
when they are last seen in each ${n}.`)]}var Gt="A gate is how strongly the step writes to a slot. ",Se={makeup:{column:"Mentions held, and how much",key:"Each word is a mention that was written to the slot, with the share of the value that \
it still makes up.",held:"how much its slot holds",method:`${Gt}Each write moves the value part of the way towards the mention, so the value is a weighted mix of the mentions written to it. The shares\
 are those weights, worked out from the model's own gates. The four largest are named, the latest first, if they reach 2%.`},nearest:{column:"Characters and words nearest to its value",key:"Beside eac\
h character and word is its cosine with the slot's value.",held:"how far its value is from its key",method:`${Gt}A value starts as its character's key. The figures are cosines between the value and th\
e two nearest characters' keys, and then the two nearest words. A word stands for the mean of the queries that it makes where it is a mention, anywhere in this scene.`},words:{column:"What it holds",key:"\
What a slot holds is decoded from the weights.",method:`${Gt}A slot is read as the answer nearest to its value or, in a yes-or-no task, as what that slot alone says yes to. It is read only once a gate\
 of 0.25 has written to it. Attention is the weight that the question would give the slot, were it asked here.`},vector:{column:"Its value, over its change",key:"This run does not say what a value is \
made of, so only its distance from its start is given.",held:"how far its value has moved",method:`${Gt}This run does not say what a value is made of, so its numbers are shown.`}};function Vt({kind:t,
inherited:e}){return e?"Mentions held (dashed: in earlier scenes)":Se[t].column}function Yt(t,e,o){return o<t.slots[e].opened?"not open yet":o>=t.slots[e].closed?"let go: long absent":t.kind==="vector"||
t.picks(e,o)[0]>=0?"":t.at("held",e,o)>=.005?"next to nothing":t.slots[e].frozen?"empty, and frozen":"empty"}function Jt(t,e,o){if(t.kind==="vector")return[{words:"moved",figure:U(t.at("moved",e,o)),strength:0}];
let n=Yo(t,t.picks(e,o),t.amounts(e,o));if(t.kind!=="makeup")return n;let r=t.amounts(e,o).reduce((s,l)=>s+l),a=t.at("held",e,o)-r;return n.length&&a>=.005?[...n,{words:"others",figure:_(a),strength:0}]:
n}function Yo(t,e,o){let n=(r,a)=>{let[s,l]=[t.labels[r],o[a]],c=r<t.inherited;return t.kind==="makeup"?{words:`\u201C${s}\u201D`,figure:_(l),strength:Math.sqrt(l),isInherited:c}:t.kind==="nearest"?{words:s,
figure:U(l),strength:Math.max(l,0)**3*.7}:{words:s,figure:"",strength:.6}};return[...e].filter(r=>r>=0).map(n)}function Xt({script:t,people:e}){return Math.max(...e.map(o=>t.people[o].label.length),6)}var ri=19,kl=20;function Jo(t){if(t.story)return[{mark:"dot",brief:"written: the larger, the wider the gate",inWords:"A dot is a write: the larger, the wider the gate. Beside it is what the slot then \
holds."}];let e=Se[t.kind]?.held;return[{mark:"bar",brief:"speaks",inWords:"A thick line: the person speaks."},{mark:"dot",brief:"is mentioned, says the model",inWords:"A dot: the model takes a mentio\
n to mean them."},e&&{mark:"hill",brief:e,inWords:`Shading, from none to all: ${e}.`}].filter(Boolean)}function Xo(t,e,{width:o,indent:n,row:r,font:a,longestName:s=1/0}){let{script:l,steps:c}=t,d=g=>n+
(o-n)*g/c.length,m=g=>d(g+.5),h=xt(l,e),u=t.people.map((g,f)=>{let{colour:b,label:y}=l.people[g],v=e.slotOf(g),k=y.length>s?`${y.slice(0,s-1)}\u2026`:y,A=B(e.slots[v]?.opened??0,0,c.length),z=B(e.slots[v]?.
closed??c.length,A,c.length),C=e.story?Al(e,v,m,r,a):[v>=0&&i("path.held",{d:$l(e,v,d,.75*r),"fill-opacity":.3}),i("path.speaks",{d:zl(h,g,d),stroke:b,"stroke-width":r/4.5}),Sl(l,e,g,m,r)],O=i("g.life",
{transform:`translate(0 ${(f+1)*r-2})`,fill:b},i("text",{y:a/4,"font-size":a,fill:"currentColor"},k),i("path",{d:`M${d(A)} 0H${d(z)}`,stroke:b,"stroke-opacity":.5}),C);return he(O,[g])}),p=t.people.length*
r+1.4*a,w={y:p,"font-size":.85*a,fill:"currentColor","fill-opacity":.75},x=[i("text",{x:n,...w},`${t.unit} ${t.firstStep}`),i("text",{x:o,"text-anchor":"end",...w},`${t.unit} ${t.firstStep+c.length-1}`)];
return{nodes:[u,x],height:p+4,middle:m}}function $l(t,e,o,n){let r=Array.from({length:t.steps},(a,s)=>`V${(-n*B(t.at("held",e,s),0,1)).toFixed(1)}H${o(s+1).toFixed(1)}`);return`M${o(0)} 0${r.join("")}\
V0Z`}function zl(t,e,o){let n=a=>t[a]?.includes(e);return t.map((a,s)=>n(s)?(n(s-1)?"":`M${o(s)} 0`)+(n(s+1)?"":`H${o(s+1)}`):"").join("")}function Sl(t,e,o,n,r){let a=({names:c,slot:d})=>d===o||c.includes(
o),s=t.mentions.filter((c,d)=>a(e.answers[d])),l={r:2+r/11,stroke:"currentColor","stroke-opacity":.9};return s.map(({end:c,mention:d})=>i("circle.mentioned",{cx:n(c-1),...l},i("title",{},d)))}function Al(t,e,o,n,r){
let a=o(1)-o(0)>5.5*r;return Array.from({length:t.steps},(s,l)=>{let c=n/3.2*Math.sqrt(B(t.at("gate",e,l)/t.gateLimit,0,1)),[d]=t.picks(e,l),m=d>=0&&(l===0||d!==t.picks(e,l-1)[0]),h={x:o(l)-n/2.5,y:-3,
"text-anchor":"end","font-size":.9*r,fill:"currentColor"};return[i("circle",{cx:o(l),r:c}),a&&m&&i("text",h,t.labels[d])]})}function ii(t,e,o){let n=i("svg",{role:"img","aria-label":`${e.title}: a lin\
e for each person across the scene`}),r=i(".ahead"),a=i(".chart",{onpointerdown:c,onpointermove:w=>w.buttons&&c(w)},n,r),s=w=>0,l=0;function c(w){let x=w.clientX-a.getBoundingClientRect().left,g=s(1)-
s(0);x>=s(0)-g&&o(Math.round((x-s(0))/g))}function d({step:w}){l=w,r.style.translate=`${s(w)}px`}function m(w){let x=w<480?12:kl,g=7*Math.min(Xt(t),x)+14,f=Xo(t,e,{width:w-6,indent:g,row:ri,font:13,longestName:x});
s=f.middle,$(n,f.nodes),d({step:l})}n.setAttribute("height",String((t.people.length+1.2)*ri)),new ResizeObserver(([{contentRect:w}])=>w.width&&m(w.width)).observe(a);let h=Jo(e).map(({mark:w,brief:x})=>i(
`span.mark.${w}-mark`,{},x)),u=t.leftOut?.length>0&&i("span",{},`${t.leftOut.length} more not on view`),p=i("strong",{},t.runs.length>1?e.title:"Storyline");return{node:i("figure.storyline",{},i("figc\
aption.quiet",{},p,h,u),a),update:d}}var ai=48,dt=21,Zt=110;function si({script:t,people:e}){return Math.max(0,...e.map(o=>re(t.people[o].label,dt,700)))}function li(t,e){let o={width:we,indent:si(t)+24,row:52,font:dt},{nodes:n,height:r}=Xo(
t,e,o),a=Jo(e).map(({inWords:s})=>s);return rt({title:`${e.title}: the storyline`,subtitle:t.script.title,body:{nodes:n,height:r},key:a.join(" ")})}function ci(t,e,o){let n=si(t)+56,r=n+Zt+84,a=e.slots.
map(({name:c},d)=>{let{colour:m,label:h}=t.script.people[c],u=e.at("gate",d,o),p={x:n,y:-15,height:16,rx:3},w=Yt(e,d,o);return i("g",{transform:`translate(0 ${(d+1)*ai+12})`},i("circle",{cx:8,cy:-7,r:8,
fill:m}),ie(h,26,0,dt,{weight:700}),i("rect",{...p,width:Zt,fill:"#e8eaee"}),i("rect",{...p,width:Zt*Math.min(Math.max(u,0)/e.gateLimit,1),fill:m}),ie(U(u),n+Zt+10,0,18),w?ie(w,r,0,18,{fill:qe}):El(Jt(
e,d,o),r,m))}),l=[["Slot",0],[`Gate, 0 to ${e.gateLimit}`,n],[Vt(e),r]].map(([c,d])=>ie(c,d,16,17,{fill:qe}));return rt({title:`${e.title}: the memory at ${t.unit} ${t.firstStep+o}`,subtitle:e.sentences[o],
body:{nodes:[l,a],height:(a.length+1)*ai-12},key:`${t.script.title}. A gate is how strongly this step writes to a slot. ${Se[e.kind].key} ${e.overall}`})}function El(t,e,o){let n=0,r=t.map(({words:a,figure:s,
strength:l,isInherited:c})=>{let d=`${a} ${s}`.trim(),m=re(d,dt)+22,h=i("rect",{x:n,y:-24,width:m,height:34,rx:7,fill:o,"fill-opacity":.06+.4*l,stroke:c?qe:null,"stroke-dasharray":c?"4 3":null}),u=ie(
d,n+11,0,dt);return n+=m+8,[h,u]});return i("g",{transform:`translate(${e}) scale(${Math.min((we-e)/n,1)})`},r)}var Cl=[1,4,15,60],Tl=[1,3,10];function di(t,e,{toggle:o,step:n,jump:r,seek:a,set:s},l){let c=(b,y,v)=>T(b,v,{"aria-label":y,title:y}),d=i("button.action.play",{type:"button",title:"Space",onclick:o}),
m={type:"range",min:0,max:t.steps.length-1,"aria-label":"Position"},h=i("input.scrubber",{...m,oninput:()=>a(Number(h.value))}),u=i("span.number.position"),p=Cl.map(b=>[b,`${b} a second`]),w=Tl.map(b=>[
b,b>1?`\xD7${b}`:"off"]),x=b=>s({raw:b.target.checked}),g=i("input",{type:"checkbox",checked:e.raw?"":null,onchange:x});return{node:i(".bar",{},d,c("\u2190",`Previous ${t.unit}`,()=>n(-1)),c("\u2192",
`Next ${t.unit}`,()=>n(1)),t.script.mentions.length>0&&[c("\u21E4","Previous mention",()=>r(-1)),c("\u21E5","Next mention",()=>r(1))],h,u,H(p,e.speed,b=>s({speed:b}),{"aria-label":"Speed"}),Me("Number\
s",i("label",{},g,"Show the raw vectors"),i("label",{},i("span.grows",{},"Magnify their change"),H(w,e.zoom,b=>s({zoom:b})))),l),update({step:b,playing:y}){h.value=b,I(d,y?"Pause":"Play"),I(u,`${t.unit}\
 ${t.firstStep+b}`)}}}var Ml={series:Float32Array,start:Float32Array,drift:Int8Array,picks:Int32Array,amounts:Float32Array};async function Ol(t,e){let o=Uint8Array.from(atob(t),r=>r.charCodeAt(0)),n=new Blob([o]).stream().
pipeThrough(new DecompressionStream("deflate"));return new e(await new Response(n).arrayBuffer())}async function pi(t,e){if(t.kind==="none")return{...t,steps:e,slots:[],slotOf:()=>-1};let o={};for(let[
a,s]of Object.entries(Ml))o[a]=await Ol(t.packed[a],s);let n=new Map(t.seriesNames.map((a,s)=>[a,s])),r=(a,s,l,c)=>a.subarray((l*e+c)*s,(l*e+c+1)*s);return{...t,steps:e,slotOf:a=>t.slots.findIndex(s=>s.
name===a),at:(a,s,l)=>o.series[(n.get(a)*t.slots.length+s)*e+l],start:a=>o.start.subarray(a*t.dim,(a+1)*t.dim),drift:(a,s)=>r(o.drift,t.dim,a,s),picks:(a,s)=>r(o.picks,t.places,a,s),amounts:(a,s)=>r(o.
amounts,t.places,a,s)}}function Ge(t,e,o){if(t.slotOf(o)>=0)return{slot:t.slotOf(o),why:""};let n=t.widest[e];if(t.slotOf(n)>=0)return{slot:t.slotOf(n),why:" (widest gate)"};let r=t.slots.map((a,s)=>t.
at("gate",s,e));return{slot:r.indexOf(Math.max(...r)),why:n===null?"":" (a slot not on view has a wider gate)"}}var Ll=40,[Zo,Qo]=[300,170],Nl=6.4;function mi(t,e){let o=e.keys.own.map(w=>e.keys.places[w]),n=[0,1].map(w=>Math.max(...o.map(x=>Math.abs(x[w])),.1)),r=Math.min((Zo/2-36)/n[0],(Qo/2-24)/n[1]),a=([w,x])=>[
w*r,-x*r],s=e.slots.map(({name:w},x)=>{let{colour:g,label:f}=t.people[w],[b,y]=a(o[x]);return{home:i("circle",{cx:b,cy:y,r:6,fill:"none",stroke:g}),trail:i("polyline.trail",{stroke:g}),dot:i("circle",
{r:3.5,fill:g}),label:i("text",{x:b,y:y-9},f),box:{x:b,y,width:Nl*f.length}}}),l=[-Zo/2,-Qo/2,Zo,Qo].join(" "),c=i("path.other-keys",{d:e.keys.places.map(w=>`M${a(w)}h0`).join("")}),d=i("svg",{viewBox:l,
"aria-hidden":!0},c,s.map(({home:w})=>w)),m=s.map(({trail:w,dot:x,label:g})=>[w,x,g]),h=i("svg",{viewBox:l,role:"img","aria-label":"The values among the characters' keys"},m),u="Values (dots) trail fr\
om their keys (rings), among all keys (grey), on two principal axes.";function p({step:w,zoom:x,chosen:g}){s.forEach(({trail:f,dot:b},y)=>{let[v,k]=o[y],A=C=>a([v+x*(e.at("x",y,C)-v),k+x*(e.at("y",y,C)-
k)]),z=Array.from({length:Math.min(w+1,Ll)},(C,O)=>A(w-O));f.setAttribute("points",z.join(" ")),b.setAttribute("transform",`translate(${z[0]})`)}),Il(s,Ge(e,w,g).slot)}return{node:i("figure.map",{},i(
".layers",{},d,h),i("figcaption.quiet",{},u)),update:p}}function Il(t,e){let o=[],n=(r,a)=>Math.abs(r.y-a.y)<12&&Math.abs(r.x-a.x)<(r.width+a.width)/2;for(let{box:r,label:a}of new Set([t[e],...t])){let s=!o.
some(l=>n(r,l));a.style.visibility=s?"":"hidden",s&&o.push(r)}}function hi(t,e,o){t.numbered||e.pane.style.setProperty("--tag-rows",o.length),e.mentions.forEach(({button:n,tag:r},a)=>{ue(t,n,o[0].answers[a].names);for(let s of o){let l=ui(o,s,a);l&&n.classList.add(
"flipped"),s.against===null?r.append(i("span.answer",{},Qt(t,s,a))):l&&r.append(i("span.answer",{},"\u2192 ",Qt(t,s,a)))}}),vt(t,e,en(o)),t.turns.forEach(({speakers:n},r)=>{let a=o.at(-1).speakers?.[r]??
n;a.join()!==n.join()&&e.turns[r].firstChild.append(i("span.respoken",{},`\u2192 ${q(t,a)||"hidden"}`))})}function en(t){return t.find(e=>e.quotations?.length)??t[0]}function ui(t,e,o){return e.against!==
null&&e.answers[o].names.join()!==t[e.against].answers[o].names.join()}function Qt(t,e,o){let{names:n,correct:r}=e.answers[o];return[q(t,n),F(r)]}function fi(t,e,o){return e.filter(n=>n.against!==null).
map(n=>{let r=[...t.mentions.keys()].filter(l=>ui(e,n,l)),a=r.map(l=>{let c=[Qt(t,e[n.against],l)," \u2192 ",Qt(t,n,l)];return T([`\u201C${t.mentions[l].mention}\u201D `,c],()=>o(l))}),s=`${n.label}: ${r.
length} of ${V(n.answers.length,"prediction")} changed.`;return i(".chips.flips",{},i("strong",{},s),a)})}var Rl=[59,130,246],Pl=[234,88,12];function wi(t,e,o,n){let r=e.slotOf(o),a=`${o}: keep the equations on this slot`,s=i("button.name",{type:"button",title:a,onclick:n},Q(t,o,!0)),l=he(i(".slot",{"data\
-slot":o,"--colour":t.people[o].colour}),[o]);if(r<0)return l.classList.add("absent"),l.append(i("span.name",{},Q(t,o,!0)),i("span.state",{},"no slot in this run")),{node:l,update(){}};let c=gi(),d=e.
story&&gi(),m=tn(e.places+1),h=Bl(e,r),u=i("span.state");he(s,[o]),l.classList.toggle("frozen",e.slots[r].frozen),l.append(s,c.node,i(".holds",{},i(".reading",{},u,m.node),h.node),d?.node??"");function p({
step:w,zoom:x,raw:g,chosen:f},b){let y=Yt(e,r,w),v=g||e.kind==="vector";c.show(e.at("gate",r,w),e.gateLimit),d?.show(e.story.attention[w][r],1),I(u,y),m.show(y?[]:Jt(e,r,w)),v&&h.show(w,x),l.classList.
toggle("raw",v),l.classList.toggle("closed",w<e.slots[r].opened),l.classList.toggle("holding",!y),l.classList.toggle("focused",b),s.ariaPressed=String(f===o)}return{node:l,update:p}}function gi(){let[
t,e]=[i("span.fill"),i("span.number")];return{node:i("span.meter",{},i("span.track",{},t),e),show(o,n){t.style.transform=`scaleX(${B(o/n,0,1).toFixed(2)})`,I(e,U(o))}}}function tn(t){let e=Array.from(
{length:t},()=>{let[o,n]=[i("span.said"),i("span.number")];return{node:i("span.piece",{},o,n),said:o,figure:n}});return{node:e.map(({node:o})=>o),show(o){e.forEach(({node:n,said:r,figure:a},s)=>{let l=o[s];
n.hidden=!l,I(r,l?.words??""),I(a,l?.figure??""),n.classList.toggle("inherited",!!l?.isInherited),l&&n.style.setProperty("--strength",l.strength.toFixed(2))})}}}function Bl(t,e){let o=`${t.slots[e].name}\
: the value and its change`,n=i("canvas.strip",{width:t.dim,height:2,role:"img","aria-label":o}),r=new ImageData(t.dim,2),a=1.5*t.radius/Math.sqrt(t.dim),s=(l,c)=>{let d=255*Math.abs(c)/a;r.data.set([
...c<0?Rl:Pl,d],4*l)};return{node:n,show(l,c){let d=t.start(e);t.drift(e,l).forEach((m,h)=>{let u=m*t.driftScale;s(h,d[h]+u),s(t.dim+h,c*u)}),Te(n).putImageData(r,0,0)}}}var ql="The encoder has also read the words ahead of the cursor; only the memory goes a token at a time.",jl="A gate is how much is written to a slot, and not how sure the model is.",bi=4,Fl="In the r\
aw vectors, orange is a positive number and blue a negative one, on a fixed scale.";function xi(t,e,o){let n=i("p.sentence"),r=i("header",{},i("h3",{},e.title)),a=i(`section.panel.${e.story?"story":e.
kind}`,{"--letters":Xt(t)},r);if(e.kind==="none")return a.append(n,i("p.quiet",{},"This model has no memory: it has no slots, and nothing is written.")),{node:a,update:({step:x})=>I(n,e.sentences[x])};
let s=t.people.map(x=>wi(t.script,e,x,()=>o(x))),l=i(".slots",{tabindex:0,role:"group","aria-label":"The slots"},s.map(x=>x.node)),c=i("strong.reply"),d=e.keys&&_l(t.script,e),m=["Slot","Gate",Vt(e),e.
story&&"Attention"].filter(Boolean),h=[Se[e.kind].method,jl,Fl,!e.story&&ql].filter(Boolean).join(" "),u=[n,i(".slot.heads",{},m.map(x=>i("span",{title:x},x))),l,Dl(t),d?.node,e.story&&i("p.answered",
{},`Asked here: ${e.story.question} `,c)];r.append(Me("Method",i("p",{},h))),a.append(...u.filter(Boolean));let p=null;function w(x){let{step:g,chosen:f}=x,{slot:b}=Ge(e,g,f),y=e.slotOf(f)>=0?f:e.widest[g],
v=s[t.people.indexOf(y)];if(v&&y!==p&&!(x.playing&&x.speed>4)&&Y(l,v.node,v.node,0),p=y,s.forEach(z=>z.update(x,z===v)),d?.show(b),I(n,e.sentences[g]),!e.story)return;let[k,A]=e.story.replies[g];I(c,`${k}\
 (${_(A)})`)}return{node:a,update:w}}function Dl({leftOut:t=[],canPin:e}){let o=e?" Pin a slot to see it.":"",n=`${t.slice(0,bi).join(" \xB7 ")}${t.length>bi?" \xB7 \u2026":"."}`;return t.length>0&&i(
"p.quiet.left-out",{},`${t.length} more in this scene: ${n}${o}`)}function _l(t,e){let o=i("span.quiet.name"),n=tn(e.places),r=i(".slot.against-key",{},o,i(".reading",{},n.node));return{node:r,show(a){
let{colour:s,label:l}=t.people[e.slots[a].name];r.style.setProperty("--colour",s),I(o,`The fixed key of ${l}`),n.show(Yo(e,e.keys.picks[a],e.keys.amounts[a]))}}}var Wl="Lit: the parts at work at this step and, of the score's terms, the largest. Select one to see its equation.";function vi(t,e){let o=i("p.subject"),n=i("p.quiet.note"),r=i(".equation.edited"),a=e.
equations.map(g=>{let f=i("span.number"),b=i(".equation",{"data-part":g.part},i("span.symbols",{},g.symbols),f);return{...g,node:b,shown:f}}),s=Nt(e.diagram,g=>{I(n,g?.note??Wl);let f=v=>v.numbers.includes(
`{${g.id}}`),b=a.filter(v=>v.part===g?.id),y=b.length||!g?b:a.filter(f);for(let v of a)v.node.hidden=g!==null&&!y.includes(v)});s.select(null);let l=t.script.turns.flatMap(({tokens:g},f)=>g.map(b=>({token:b,
turn:f}))),c=xt(t.script,e),d=new Set(t.script.mentions.map(({end:g})=>g-1)),m=[...e.diagram[0]?.map(({id:g})=>g)??[],"hidden"],h=e.kind==="none"?e.diagram.flat().map(({id:g})=>g):["answer"];function u(g){
if(e.story)return`Sentence ${t.firstStep+g}`;let{token:f,turn:b}=l[g],[y,v]=[e.speakers[b],t.script.turns[b].speakers],k=y.join()!==v.join();if(!y.length)return`\u201C${f}\u201D, ${k?"with its speaker\
 hidden":"with no speaker"}`;let A=k?` in place of ${q(t.script,v)||"nobody"}`:"";return`\u201C${f}\u201D, said by ${q(t.script,c[g])}${A}`}function p({step:g,chosen:f}){let{slot:b,why:y}=e.slots.length?
Ge(e,g,f):{slot:-1},v=e.slots[b]?.name,k=d.has(g)?h:[],A=e.edits?.find(z=>z.step===g&&z.slots.includes(v));if(r.hidden=!A,I(r,A?.text??""),I(o,v?`${u(g)}, in the slot for ${t.script.people[v].label}${y}`:
u(g)),s.light([...m,...k,...v?Ul(e,b,g):[]]),!!v)for(let z of a){let C=Kl(e,z.part,b,g);z.node.classList.toggle("skipped",C!==null),I(z.shown,C??Gl(e,z.numbers,b,g))}}let w=i("h3",{},`Inside ${e.title}`),
x=i(".sums",{},o,r,a.map(({node:g})=>g));return{node:i("section.workings",{},i(".parts",{},w,s.node,n),x),update:p}}function yi(t,e,o){return t.at("gate",e,o)!==0||t.terms.some(n=>t.at(n,e,o)!==0)}function Hl(t,e,o){
return!t.slots[e].frozen&&t.at("gate",e,o)>0&&t.at("step",e,o)>0}function Ul(t,e,o){if(!yi(t,e,o))return[];let[n]=t.terms.toSorted((d,m)=>t.at(m,e,o)-t.at(d,e,o)),r=t.at("gate",e,o)>0?["gate"]:[],a=Hl(
t,e,o)?["candidate","step"]:[],s=t.diagram.findIndex(d=>d.some(({id:m})=>m===n)),l=t.diagram.slice(0,Math.max(s,0)).flat(),c=t.terms.some(d=>t.at(d,e,o)!==0)?[n]:[];return[...l.map(({id:d})=>d),...c,...r,
...a]}function Kl(t,e,o,n){let{frozen:r,shut:a,opened:s}=t.slots[o];return r&&e==="step"?"Not applied: the slot is frozen, so its value stays as it is.":a&&e==="gate"?"Not applied: freezing holds this\
 gate at 0.":e==="step"?t.at("gate",o,n)>.005&&t.at("step",o,n)===0?"Not applied: the value is not updated at this step.":null:yi(t,o,n)?null:n<s?"Not run: this slot is not open yet.":"Not run: slots \
are scored only at a mention."}function Gl(t,e,o,n){return e.replace(/\{(\w+)\}/g,(a,s)=>U(t.at(s,o,n),s==="step"?3:2)).replaceAll("+ \u2212","\u2212 ")}var Vl=250;async function eo(t,e,o){let{script:n,steps:r}=e,a=await Promise.all(e.runs.map(S=>pi(S,r.length))),s=S=>Math.max(r.findLastIndex(([N])=>N<=S),0),l=S=>n.offset+r[S][0],c=n.mentions.map(S=>s(
S.end-1)),d={speed:e.speed,zoom:1,raw:!1,chosen:null,playing:!1,...o.previous,step:0},m=0;function h(S){d.step=B(S,0,r.length-1);for(let N of M)N.update(d)}function u(S){Object.assign(d,S),h(d.step)}function p(S){
cancelAnimationFrame(m),d.playing=!1,h(S),o.moved(l(d.step))}function w(){let S=performance.now(),N=0;d.playing=!0,m=requestAnimationFrame(function j(ee){N+=B(ee-S,0,Vl)*d.speed/1e3,S=ee,N>=1&&(h(d.step+
Math.floor(N)),o.moved(l(d.step))),N%=1,d.step===r.length-1?p(d.step):m=requestAnimationFrame(j)})}let x={seek:p,set:u,step:S=>p(d.step+S),jump(S){let N=S>0?c.find(j=>j>d.step):c.findLast(j=>j<d.step);
p(N??d.step)},toggle(){if(d.playing)return p(d.step);w(),h(d.step===r.length-1?0:d.step)}},g=S=>p(c[S]),f=X(n,g,S=>p(s(S))),b=a.find(S=>S.hasSources)??a[0],y=Yl(e,f,b,c),v=S=>u({chosen:d.chosen===S?null:
S}),k=a.map(S=>xi(e,S,v)),A=a.length===1,z=(e.height&&!A?[]:a).map(S=>Zl(e,S,p)),C=a.filter(S=>!e.height&&S.diagram.length).map(S=>vi(e,S)),O=di(e,d,x,[e.action&&T(e.action,()=>o.send("cursor",l(d.step))),
yt(n.fileName,Ql(e,a,b,d,y))]),M=[y,...[...k,...z,...C].map(Jl),O],R=S=>S.map(({node:N})=>N);hi(n,f,a);let E=J(e.height,O.node,fi(n,a,g),i(".player",{},i(".scene",{},f.pane,Xl(n,a,b)),i(".panels",{},R(
k))),i(".beneath",{},R(z)),i(".beneath",{},R(C)));E.classList.toggle("several",!A),$(t,ae(E)),h(s(e.opening)),d.playing&&w();let L=Ko(E,f.pane,e.takesKeys,x),P=new ResizeObserver(()=>y.update(d));return P.
observe(f.pane),{seek:S=>h(s(S-n.offset)),close(){return cancelAnimationFrame(m),L(),P.disconnect(),d}}}function Yl({script:t,steps:e},o,n,r){let a=[],s={mention:null,update({step:l}){let c=r.findLastIndex(
p=>p<=l),d=n.answers[c],m=o.tokens.slice(...e[l]),h=r[c]===l;h?o.showMention(c,d.sources):Y(o.pane,m[0]);let u=d?c:null;u!==s.mention&&o.showArcs(u,d?.sources,t.people[d?.names[0]]?.colour),s.mention=
u;for(let p of a)p.classList.remove("now");for(let p of m)p.classList.add("now");a=m,o.pane.querySelector(".arcs").classList.toggle("past",!h)}};return s}function Jl({node:t,update:e}){let o=!0;return new IntersectionObserver(
n=>{for(let r of n)o=r.isIntersecting}).observe(t),{update:n=>(o||!n.playing)&&e(n)}}function Xl({mentions:t},e,{label:o,hasSources:n}){let r=e.filter(l=>l.against===null).map(l=>l.label),a=r.length>1?
r.join(", then "):"the model's answer",s=n?` Arcs: the words that ${e.length>1?o:"it"} used.`:"";return t.length>0&&i("p.quiet",{},`Under a mention: ${a}.${s}${Ie(en(e))}`)}function Zl(t,e,o){let n=[ii(
t,e,o),e.keys&&mi(t.script,e)].filter(Boolean),r=e.overall&&!t.height?i("p.overall",{},e.overall):null;return{node:i(".overview",{},r,n.map(({node:a})=>a)),update:a=>n.forEach(s=>s.update(a))}}function Ql(t,e,o,n,r){
let a={script:()=>Ot(t.script,o,r.mention,t.steps[n.step][0])};for(let s of e){let l=e.length>1?` of ${s.title}`:"";a[`storyline${l}`]=()=>li(t,s),s.kind!=="none"&&(a[`memory${l}`]=()=>ci(t,s,n.step))}
return a}var ec=8,tc=25;function ki(t,e,o){let{script:n,pronouns:r,reader:a}=e,s=Xe(e.grid),l=e.height?e:{...e,...o.address()},c=s.includes(l.head)?l.head:e.best,d=e.sets.find(({name:S})=>S===l.set)??e.sets[0],
m=r.find(k)??r[0],h=!1,u=X(n,S=>{let N=r.find(({mention:j})=>j===S);N&&(m=N,o.moved(n.mentions[S].end-1),C())}),p=gt(e.grid,S=>{[c,h]=[S,!1],y({head:c}),C()}),[w,x]=[i(".caption",{role:"status"}),i(".\
scores")],[g,f]=[i("span.tally"),i("p.quiet")],b=[!1,!0].map(S=>T("",()=>{h=S,C()}));function y(S){e.height||o.record(S)}function v({candidates:S,best:N,shares:j,total:ee,right:D}){let W=s.indexOf(c),
G=N[W],Ve=S.map((ne,Ye)=>[n.mentions[ne].end-1,j[W][Ye]/100]);return{candidate:S[G],correct:D?D[G]:null,share:j[W][G]/100,total:ee[W],sources:Ve.filter(([,ne],Ye)=>Ye===G||100*ne>=ec)}}function k(S){return v(
S).correct&&!S.right.at(-1)}function A(){u.mentions.forEach(({button:ne,tag:Ye},ho)=>{let Je=r.find(({mention:pa})=>pa===ho),{candidate:gn,correct:wn}=Je?v(Je):{candidate:ho,correct:null};ue(n,ne,[e.people[gn]]),
ne.classList.toggle("muted",!Je&&!m.candidates.includes(ho)),ne.classList.toggle("mistaken",wn===!1),ne.ariaPressed=String(Je===m),$(Ye,Je&&i("span.answer",{},n.mentions[gn].mention,F(wn)))});let{candidate:S,
correct:N,share:j,total:ee,sources:D}=v(m);u.showArcs(m.mention,D,n.people[e.people[S]].colour),u.showMention(m.mention,D);let W=ne=>i("strong",{},`\u201C${n.mentions[ne].mention}\u201D`),G=[`Head ${c}\
 points from `,W(m.mention)," to ",W(S),F(N)],Ve=`${ee||"Under 1"}% of its attention goes to names and descriptions, and ${_(j)} of that to this one.`;return $(w,i("p.answer-given",{},G),i("p.reason",
{},Ve)),r.map(ne=>v(ne).correct)}function z(){let S=m.mention;return fe(n,u,a),u.mentions.forEach(({button:N},j)=>{N.classList.toggle("muted",!r.some(({mention:ee})=>ee===j))}),ge(n,u,a,S),$(w,se(n,a,
S),i("p.reason",{},Pe(n,a,S))),r.map(({mention:N})=>a.answers[N].correct)}function C(){let S=(h?z():A()).filter(W=>W!==null);$(g,S.length>0&&`${S.filter(Boolean).length} of ${S.length} right here.`),[
`Head ${c}`,a.label].forEach((W,G)=>{$(b[G],W).ariaPressed=String(h===!!G)});let N=d.map.flat(),j=d.rivals[0][1],ee=(W,G)=>({text:N[G].toFixed(0),strength:(N[G]-j)/tc/(N[G]<j?2:1),said:`right in ${N[G].
toFixed(0)}% of the cases`});p.show(ee,[c]);let D=([W,G],Ve)=>wt(W,G/100,`${G.toFixed(0)}%`,Ve?"#8a8f98":"#0b63b0");$(x,[[`Head ${c}`,N[s.indexOf(c)]],...d.rivals].map(D)),$(f,`Percent right, of ${d.cases}\
 cases of he and she. Blue beats taking the nearest person. Click a head.`)}function O(S){d=e.sets.find(N=>N.name===S),y({set:S}),C()}let M=e.sets.map(({name:S,label:N})=>[S,N]),R=i("h4",{},"How often\
 each head is right in ",H(M,d.name,O,{"aria-label":"Documents"})),E=i("span.quiet.grows",{},"Click a \u201Che\u201D or \u201Cshe\u201D."),L=i(".reading",{},i(".bar",{},b,g,E),u.pane,w),P=i(".detail",
{},i("div",{},R,f),p.node,x);return $(t,ae(J(e.height,i(".inspector.pointing",{},L,P)))),C(),{seek(S){m=r.find(({mention:N})=>n.mentions[N].end>S)??m,C()}}}function $i(t,{script:e,choices:o,models:n,height:r}){let a=[...e.mentions.keys()].filter(f=>e.mentions[f].gold?.length===1);if(!a.length){$(t,i("p",{},"This scene has no right answers to play against\
."));return}let s=`quiz ${e.mentions.map(({id:f})=>f)}`,l=new Map(je(s)?.filter(([,f])=>o.includes(f))),c=X(e,f=>a.includes(f)&&g(f)),d=i(".detail",{role:"group","aria-label":"Your answers"}),m=(f,b)=>e.
mentions[f].gold[0]===b,h=!1;function u(f,b){l.set(f,b);let y=a.filter(v=>!l.has(v));g(y.find(v=>v>f)??y[0]??f),d.querySelectorAll("button")[o.indexOf(b)].focus({preventScroll:!0})}function p(){l.clear(),
h=!1,g(a[0])}function w(){let b=[{label:"You",answers:Object.fromEntries(l)},...n].map(({label:v,answers:k})=>{let A=[...l.keys()].filter(z=>m(z,k[z]));return{label:v,count:A.length}});b.sort((v,k)=>k.
count-v.count);let y=b.map(({label:v,count:k})=>{let A=i("span.track",{},i("span.fill",{style:`transform: scaleX(${k/l.size})`}));return i(v==="You"?"li.you":"li",{},i("span",{},v),A,i("span.number",{},
`${k} right`))});return[i("h3",{},`On the ${V(l.size,"mention")} that you answered`),i("ol.ranking",{},y),T("Start again",p)]}function x(f){let{mention:b,speaker:y}=e.mentions[f],v=o.map(z=>T(Q(e,z),()=>u(
f,z))),k=`${l.size} of ${a.length} answered. Click any mention to change it, and stop when you like.`,A=()=>{h=!0,g(f)};return[i("h3",{},`Who is \u201C${b}\u201D?`,i("span.quiet",{},` said by ${y||"no\
body"}`)),i(".chips",{},v),i("p.quiet",{role:"status"},k),i("button.action.play",{type:"button",disabled:l.size?null:"",onclick:A},"Score me against the models")]}function g(f){Fe(s,[...l]),c.mentions.
forEach(({button:b,tag:y},v)=>{let k=e.people[l.get(v)],A=q(e,e.mentions[v].gold??[]),z=h&&k?m(v,l.get(v)):null,C=h&&A&&!z?` ${A}`:null;b.style.setProperty("--colour",k?.colour??"var(--nobody)"),b.classList.
toggle("muted",!a.includes(v)),b.setAttribute("aria-pressed",v===f&&!h),$(y,k?.label??"?",F(z),C)}),$(d,h?w():x(f)),Y(c.pane,c.mentions[f].button)}$(t,J(r,i(".inspector.quiz",{},c.pane,d))),g(a.find(f=>!l.
has(f))??a[0])}function zi(t,{selected:e,spaces:o,mentions:n,canDownload:r},a){$(t,o?oc(e,o):nc(e,n,r,a))}function oc(t,e){let o=i(".selected");function n(s){let l=e.filter(({nearest:h})=>Object.hasOwn(h,s)),c=h=>l.
map(({nearest:u})=>i("td",{},u[s][h])),d=l.map(({label:h})=>i("th",{scope:"col"},h)),m=(l[0]?.nearest[s]??[]).map((h,u)=>i("tr",{},c(u)));$(o,i("table",{},i("thead",{},i("tr",{},d)),i("tbody",{},m)))}
let r=t.map(s=>[s,s]),a=t.length>1?H(r,t[0],n,{"aria-label":"Character"}):i("strong",{},t[0]);return n(t[0]),[i("p",{},"Nearest to ",a," in each model's own space, by cosine:"),o]}function nc(t,e,o,n){
let r=t.filter(m=>Object.hasOwn(e,m)),a=r.map(m=>{let{scene:h,speaker:u,before:p,words:w,after:x,means:g}=e[m],b=i("button",{type:"button",title:"Open its scene",onclick:()=>n.send("open",{scene:h,mention:m})},
p,i("mark",{},w),x);return i("tr",{},i("td",{},u),i("td",{},b),i("td",{},g))}),s=["Speaker","Mention","Right answer"].map(m=>i("th",{scope:"col"},m)),l=i("table",{},i("thead",{},i("tr",{},s)),i("tbody",
{},a)),c=t.length-r.length,d=o?"Download the corpus to read them":"Their text is not on this site";return[i("p",{},i("strong",{},`${V(t.length,"mention")} selected.`),a.length>0&&" Click a line to ope\
n its scene."),c>0&&i("p.quiet",{},`From the show: ${c}. ${d}.`),a.length>0&&i(".selected",{},l)]}var rc={arrowright:"next",arrowleft:"back",pagedown:"onward",pageup:"back",r:"reveal",p:"present"},ic="textarea, select, input:not([type=checkbox], [type=radio], [type=range])",ac="canvas, [type=range\
]";function sc(t,e,o){let n=o.findIndex(([s])=>s===t.step),r=o[n][1]&&!t.reveal;if(e==="present")return{...t,present:!t.present};if(e==="reveal"||e==="onward"&&r)return r?{...t,reveal:!0}:t;let a=o[e===
"back"?n-1:n+1];return a?{...t,step:a[0],reveal:!1}:t}var on=(t,e)=>["step","reveal","present"].every(o=>t[o]===e[o]);function Ai(t,{title:e,paragraphs:o,question:n,answer:r,glossary:a,steps:s,at:l},c){
let d=lc(a),m=c.previous&&!on(c.previous,l)?c.previous:null;function h(){t.setAttribute("aria-busy",m!==null&&!on(m,l)),m&&c.send("move",{step:m.step,reveal:m.reveal?1:null,present:m.present?1:null})}
function u(v){let k=rc[v.key?.toLowerCase()],[A]=v.composedPath(),z=A.matches?.(ic)||v.key?.startsWith("Arrow")&&A.matches?.(ac);if(!k||z||v.defaultPrevented||v.altKey||v.metaKey||v.ctrlKey||(v.preventDefault(),
v.repeat&&m))return;let C=sc(m??l,k,s);on(C,m??l)||(m=C,h())}function p(){m=null,h()}let w=o.map(v=>i("p",{},d(v))),x=!!n&&i("p",{},i("strong",{},d(n))),g=!!r&&i("p.told",{role:"status"},d(r));$(t,i("\
.lesson",{},i("h2",{},e),w,(x||g)&&i(".asked",{},x,g))),Si("[role=combobox][aria-expanded=false]");let f=()=>setTimeout(Si,0,"[role=radio]"),b=new AbortController,{signal:y}=b;return window.addEventListener(
"keydown",u,{signal:y}),window.addEventListener("pointerup",f,{capture:!0,signal:y}),window.addEventListener("pointerdown",p,{capture:!0,signal:y}),h(),{close(){return b.abort(),m}}}function Si(t){let e=document.
activeElement;e instanceof HTMLElement&&e.matches(t)&&e.blur()}function lc(t){let e=Object.keys(t).sort((r,a)=>a.length-r.length),o=new RegExp(`\\b(${e.join("|")})(s?)\\b`,"gi"),n=new Set;return r=>r.
split(o).map((a,s)=>{let l=a.toLowerCase();if(!(s%3===1)||n.has(l))return a;n.add(l);let d=`term-${n.size}`,m=i("span.definition",{id:d,role:"tooltip"},t[l]);return i("span.defined",{tabindex:0,"aria-\
describedby":d},a,m)})}var[to,Ae]=[50,29],cc=30,dc={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowUp:[-1,0],ArrowDown:[1,0]},Ei=[["speaks","Speaks"],["to","Is spoken to"],["back","Is spoken of while absent"]];function Ci(t,e,o){let{
people:n,lanes:r,labels:a,unit:s}=e,l=Oe(e,o),c=[n.findIndex(({name:z})=>z===l.who),l.part??a.length],d=l.how!==null&&e.lines&&c[0]>=0&&c[1]<a.length,m=`Click a bar to read that ${s}'s lines, or use t\
he arrow keys and Enter. A bar's height goes with the square root of its count.`,h=i("p.status.quiet",{role:"status"},m),u=i("rect.cursor",{width:1,height:to}),p=d?c:[0,0];function w(z,C){p=[B(z,0,n.length-
1),B(C,0,a.length-1)];let[O,M,R]=r[p[0]][p[1]],E=`speaks ${ve(O,"line")}, is spoken to in ${K(M)}, and is spoken of ${ve(R,"time")} while absent`;I(h,`${a[p[1]]}. ${n[p[0]].label} ${E}.`),u.setAttribute(
"x",String(p[1])),g[p[0]].append(u)}let x=()=>l.select({who:n[p[0]].name,part:p[1],how:"any"}),g=r.map((z,C)=>{let O=L=>{let{left:P,width:S}=L.currentTarget.getBoundingClientRect();w(C,Math.floor(a.length*
(L.clientX-P)/S))},M=L=>{O(L),x()},R={viewBox:`0 0 ${a.length} ${to}`,preserveAspectRatio:"none"},E=d&&C===c[0]&&i("rect.chosen",{x:c[1],width:1,height:to});return i("svg",{...R,"aria-hidden":!0,onpointermove:O,
onclick:M},pc(z,e.most),E)});function f(z){let C=dc[z.key];z.target!==z.currentTarget||!(C||z.key==="Enter")||(z.preventDefault(),C?w(p[0]+C[0],p[1]+C[1]):x())}let b=n.map((z,C)=>{let M=i("button.name",
{type:"button",onclick:()=>l.open({view:"person",person:z.name}),title:`${z.name}'s page`},Z(z));return i(".lane",{"--colour":z.colour},M,g[C])}),y={tabindex:0,role:"group","aria-label":`The timeline.\
 ${m}`,"data-key":"lanes"},v=i(".lane.axis.quiet",{},i("span.unit",{},s),mc(e.ticks,t.clientWidth)),k=[...Ei,["here","Is mentioned at all"]].map(([z,C])=>i("span",{},i(`i.${z}`),C)),A=i(".whole",{},i(
"header.top",{},i("h3",{},`Where each person comes up, ${s} by ${s}`),i(".key.quiet",{},k)),i(".lanes",{...y,onkeydown:f,onfocus:()=>w(p[0],p[1])},b,v),h,d&&hc(e,l,o,c));return Le(t,o,l,A)}function pc(t,[
e,o]){let n=Math.min(.74,.024*t.length),r={here:"",to:"",speaks:"",back:""};return t.forEach(([s,l,c,d],m)=>{let h=(p,w)=>`M${m+(1-n)/2} ${p}h${n}v${w.toFixed(2)}h${-n}z`,u=(Ae-3)*Math.sqrt((s+l)/e);(d||
s)&&(r.here+=`M${m} ${Ae-1}h1v2h-1z`),l&&(r.to+=h(Ae-1,-u)),s&&(r.speaks+=h(Ae-1,-u*s/(s+l))),c&&(r.back+=h(Ae+1,(to-Ae-4)*Math.sqrt(c/o)))}),[i("rect.away",{y:Ae-.5,width:t.length,height:1}),Object.entries(
r).map(([s,l])=>i(`path.${s}`,{d:l}))]}function mc(t,e){let o=t.includes("")?1:Math.ceil(cc*t.length/Math.max(e-160,280)),n=t.map((r,a)=>{let s=`${100*(a+.5)/t.length}%`;return r&&a%o===0?i("span.numb\
er",{"--left":s},r):null});return i(".ticks",{},n)}function hc(t,e,o,[n,r]){let a=Ei.map(([c,d],m)=>{let h=e.how===c;return i("button.chip",{type:"button","aria-pressed":h,"data-key":c,onclick:()=>e.change(
{how:h?"any":c,skip:null})},d,i("b",{},K(t.lanes[n][r][m])))}),s=`${t.people[n].label} in ${t.labels[r]}`,l=t.memory[r];return i(".opened.beside",{},Ue(t,e,o,s,i(".chips",{},a)),l&&Ht(l,t,o,e.who))}var uc=["Before","After"];function Ti({readings:t,edit:{changed:e,matched:o,flips:n,isRight:r,verdict:a}},s){let l=t.map(({script:p,models:[w]},x)=>{let g=X(p,f=>c(x,f));fe(p,g,w);for(let f of e[x])g.
tokens[f].classList.add("changed");for(let f of n)g.mentions[f[x]].button.classList.add("flipped");return{script:p,model:w,drawn:g,answerLine:i(".answer-place",{role:"status"})}});function c(p,w){let x=o.
find(g=>g[p]===w);l.forEach(({script:g,model:f,drawn:b,answerLine:y},v)=>{let k=v===p?w:x?.[v];k!==void 0&&(ge(g,b,f,k),$(y,se(g,f,k)))})}function d(p){let[w,x]=l.map(({script:f,model:b},y)=>q(f,b.answers[p[y]].
names)),g=l[1].script.mentions[p[1]].mention;return T(`\u201C${g}\u201D ${w} \u2192 ${x}`,()=>c(1,p[1]))}let m=n.length?`${V(n.length,"answer")} flipped`:"No answer flipped",h=i(".both",{},i(".chips.o\
utcome",{},i("strong",{},m),n.map(d),T("Keep only the new",s,{"data-forget":""})),a!==""&&i("p.judged",{},F(r)," ",a),l.map(({drawn:p,answerLine:w},x)=>i("section.half",{},i("h4",{},uc[x]),p.pane,w)));
function u(){let{script:p,model:w}=l[1],x=(n.length?n:o).map(([,g])=>g);p.mentions.length&&c(1,Re(p,w,x))}return{node:ae(h),open:u}}var fc="Pick a shaded word. Arcs lead to what its answer rests on.";async function Mi(t,e,o,{noThings:n,experiment:r,token:a,onMove:s}){let{script:l,models:c}=e.readings.at(-1),d=i(".answer-place",{role:"\
status"}),m={token:Math.min(a??e.player.opening,e.player.steps.length-1),close:()=>w.close()},h=wc(e,o,r,m);function u(g){m.token=g;let f=l.mentions.findLastIndex(({end:b})=>b-1<=g);e.things.includes(
g)?$(d,i("p.answer-given",{},i("strong",{},n))):$(d,f>=0&&[se(l,c[0],f),gc(e.player,f)]),h.update()}let p={moved(g){u(g),s(g)}},w=await eo(t,{...e.player,opening:m.token},p),x=t.querySelector(".scene");
return $(x,x.querySelector(".script"),d,l.mentions.length>0&&i("p.quiet",{},fc)),t.querySelector(".player").after(h.node),t.querySelector(".flips")?.prepend(T("Undo",()=>r({}))),u(m.token),m}function gc({
script:t,runs:[,e]},o){return e&&i("p",{},`${e.title}: `,i("strong",{},q(t,e.answers[o].names)))}function wc({slots:t,player:{script:e,runs:o}},{freeze:n,wipe:r},a,s){let l=o[0].answers[e.mentions.findLastIndex(
({end:p})=>p-1<=s.token)]?.slot,c=[n,r,l,...t].find(p=>t.includes(p)),d=t.map(p=>[p,e.people[p].label]),m=(p,w,x,g)=>T(w,()=>a(x()),{"data-does":p,title:g}),h=m("wipe","",()=>({wipe:c,at:s.token}),"Em\
pty it just before the marked word");return{node:i(".chips.what-if",{hidden:t.length?null:""},i("label",{},"Slot of ",H(d,c,p=>c=p)),m("freeze","Freeze",()=>({freeze:c}),"Let nothing be written to it"),
h),update:()=>I(h,`Wipe before \u201C${Ne(e,s.token)}\u201D`)}}function Oi(t,e,o){let n=typeof o=="object"&&o!==null&&!Array.isArray(o),r=e.into&&!n?{[e.into]:bc(o)}:{},a=n?o:r;return{page:e.page??t.page,parts:oo(e.page?{}:t.parts,{...e.parts,...a})}}function bc(t){
return Array.isArray(t)?t.join("|"):typeof t=="boolean"?t?1:null:t===""?null:t}function oo(t,e){let o=Object.entries({...t,...e}).filter(([,n])=>(n??null)!==null);return Object.fromEntries(o.map(([n,r])=>[
n,String(r)]))}function no({page:t,parts:e}){let o=new URLSearchParams(e);return`#/${t}${o.size?"?":""}${o}`}var nn=["text","before","freeze","wipe","at"];function xe(t){return Object.fromEntries(nn.map(e=>[e,String(t[e]??"").toWellFormed()]))}function pt(t,e){return nn.every(o=>t[o]===e[o])}var Li=t=>Object.
fromEntries(Object.entries(t).filter(([,e])=>e));function Ni(t){return{read:()=>xe(t.address()),write:e=>t.record(Object.fromEntries(nn.map(o=>[o,e[o]||null]))),link:e=>new URL(no({page:"try",parts:Li(
e)}),location.href).href}}function Ii(t){let e=n=>`#${new URLSearchParams(Li(n))}`,o=()=>Object.fromEntries(new URLSearchParams(location.hash.slice(1)));return{read:()=>xe(o().text?o():t.address()),write:n=>history.
replaceState(history.state,"",e(n)),link:n=>new URL(`try${e(n)}`,location.href).href}}function Ri(t,e,o){let n=/[.!?]["”’']?\s*$/.test(t)&&t.startsWith(e)&&2*e.length>t.length;return o||n?t:e}var Ee=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Ee||{}),xc=[0,1],Bi=[1,0],qi=[2,3],
ji=[3,2],vc={L:xc,M:Bi,Q:qi,H:ji},yc=/^\d*$/,kc=/^[A-Z0-9 $%*+./:-]*$/,rn="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",cn=1,dn=40,Pi=3,$c=3,ro=40,zc=10,Fi=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,
30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,
28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,
30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Di=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,
11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,
4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],an=class{constructor(e,o,n,r){if(this.version=e,this.ecc=o,e<cn||e>dn)throw new RangeError("Versio\
n value out of range");if(r<-1||r>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let a=Array.from({length:this.size}).fill(!1);for(let l=0;l<this.size;l++)this.modules.push(a.slice()),
this.types.push(a.map(()=>0));this.drawFunctionPatterns();let s=this.addEccAndInterleave(n);if(this.drawCodewords(s),r===-1){let l=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let d=this.
getPenaltyScore();d<l&&(r=c,l=d),this.applyMask(c)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,o){return e>=0&&e<this.size&&o>=0&&o<this.size&&this.
modules[o][e]}drawFunctionPatterns(){for(let n=0;n<this.size;n++)this.setFunctionModule(6,n,n%2===0,Ee.Timing),this.setFunctionModule(n,6,n%2===0,Ee.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(
this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),o=e.length;for(let n=0;n<o;n++)for(let r=0;r<o;r++)n===0&&r===0||n===0&&r===o-1||n===o-1&&r===0||this.drawAlignmentPattern(
e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let o=this.ecc[1]<<3|e,n=o;for(let a=0;a<10;a++)n=n<<1^(n>>>9)*1335;let r=(o<<10|n)^21522;for(let a=0;a<=5;a++)this.setFunctionModule(
8,a,pe(r,a));this.setFunctionModule(8,7,pe(r,6)),this.setFunctionModule(8,8,pe(r,7)),this.setFunctionModule(7,8,pe(r,8));for(let a=9;a<15;a++)this.setFunctionModule(14-a,8,pe(r,a));for(let a=0;a<8;a++)
this.setFunctionModule(this.size-1-a,8,pe(r,a));for(let a=8;a<15;a++)this.setFunctionModule(8,this.size-15+a,pe(r,a));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.
version;for(let n=0;n<12;n++)e=e<<1^(e>>>11)*7973;let o=this.version<<12|e;for(let n=0;n<18;n++){let r=pe(o,n),a=this.size-11+n%3,s=Math.floor(n/3);this.setFunctionModule(a,s,r),this.setFunctionModule(
s,a,r)}}drawFinderPattern(e,o){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let a=Math.max(Math.abs(r),Math.abs(n)),s=e+r,l=o+n;s>=0&&s<this.size&&l>=0&&l<this.size&&this.setFunctionModule(s,l,a!==2&&
a!==4,Ee.Position)}}drawAlignmentPattern(e,o){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,o+n,Math.max(Math.abs(r),Math.abs(n))!==1,Ee.Alignment)}setFunctionModule(e,o,n,r=Ee.
Function){this.modules[o][e]=n,this.types[o][e]=r}addEccAndInterleave(e){let o=this.version,n=this.ecc;if(e.length!==io(o,n))throw new RangeError("Invalid argument");let r=Di[n[0]][o],a=Fi[n[0]][o],s=Math.
floor(sn(o)/8),l=r-s%r,c=Math.floor(s/r),d=[],m=Nc(a);for(let u=0,p=0;u<r;u++){let w=e.slice(p,p+c-a+(u<l?0:1));p+=w.length;let x=Ic(w,m);u<l&&w.push(0),d.push(w.concat(x))}let h=[];for(let u=0;u<d[0].
length;u++)d.forEach((p,w)=>{(u!==c-a||w>=l)&&h.push(p[u])});return h}drawCodewords(e){if(e.length!==Math.floor(sn(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let n=this.size-
1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let a=0;a<2;a++){let s=n-a,c=(n+1&2)===0?this.size-1-r:r;!this.types[c][s]&&o<e.length*8&&(this.modules[c][s]=pe(e[o>>>3],7-(o&7)),o++)}}}applyMask(e){
if(e<0||e>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+o)%2===0;break;case 1:r=o%2===0;break;case 2:r=n%3===0;
break;case 3:r=(n+o)%3===0;break;case 4:r=(Math.floor(n/3)+Math.floor(o/2))%2===0;break;case 5:r=n*o%2+n*o%3===0;break;case 6:r=(n*o%2+n*o%3)%2===0;break;case 7:r=((n+o)%2+n*o%3)%2===0;break;default:throw new Error(
"Unreachable")}!this.types[o][n]&&r&&(this.modules[o][n]=!this.modules[o][n])}}getPenaltyScore(){let e=0;for(let a=0;a<this.size;a++){let s=!1,l=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[a][d]===
s?(l++,l===5?e+=Pi:l>5&&e++):(this.finderPenaltyAddHistory(l,c),s||(e+=this.finderPenaltyCountPatterns(c)*ro),s=this.modules[a][d],l=1);e+=this.finderPenaltyTerminateAndCount(s,l,c)*ro}for(let a=0;a<this.
size;a++){let s=!1,l=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][a]===s?(l++,l===5?e+=Pi:l>5&&e++):(this.finderPenaltyAddHistory(l,c),s||(e+=this.finderPenaltyCountPatterns(c)*ro),
s=this.modules[d][a],l=1);e+=this.finderPenaltyTerminateAndCount(s,l,c)*ro}for(let a=0;a<this.size-1;a++)for(let s=0;s<this.size-1;s++){let l=this.modules[a][s];l===this.modules[a][s+1]&&l===this.modules[a+
1][s]&&l===this.modules[a+1][s+1]&&(e+=$c)}let o=0;for(let a of this.modules)o=a.reduce((s,l)=>s+(l?1:0),o);let n=this.size*this.size,r=Math.ceil(Math.abs(o*20-n*10)/n)-1;return e+=r*zc,e}getAlignmentPatternPositions(){
if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=o)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){
let o=e[1],n=o>0&&e[2]===o&&e[3]===o*3&&e[4]===o&&e[5]===o;return(n&&e[0]>=o*4&&e[6]>=o?1:0)+(n&&e[6]>=o*4&&e[0]>=o?1:0)}finderPenaltyTerminateAndCount(e,o,n){return e&&(this.finderPenaltyAddHistory(o,
n),o=0),o+=this.size,this.finderPenaltyAddHistory(o,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,o){o[0]===0&&(e+=this.size),o.pop(),o.unshift(e)}};function me(t,e,o){if(e<0||e>31||
t>>>e)throw new RangeError("Value out of range");for(let n=e-1;n>=0;n--)o.push(t>>>n&1)}function pe(t,e){return(t>>>e&1)!==0}var mt=class{constructor(e,o,n){if(this.mode=e,this.numChars=o,this.bitData=
n,o<0)throw new RangeError("Invalid argument");this.bitData=n.slice()}getData(){return this.bitData.slice()}},Sc=[1,10,12,14],Ac=[2,9,11,13],Ec=[4,8,16,16];function _i(t,e){return t[Math.floor((e+7)/17)+
1]}function Wi(t){let e=[];for(let o of t)me(o,8,e);return new mt(Ec,t.length,e)}function Cc(t){if(!Hi(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let o=0;o<t.length;){
let n=Math.min(t.length-o,3);me(Number.parseInt(t.substring(o,o+n),10),n*3+1,e),o+=n}return new mt(Sc,t.length,e)}function Tc(t){if(!Ui(t))throw new RangeError("String contains unencodable characters \
in alphanumeric mode");let e=[],o;for(o=0;o+2<=t.length;o+=2){let n=rn.indexOf(t.charAt(o))*45;n+=rn.indexOf(t.charAt(o+1)),me(n,11,e)}return o<t.length&&me(rn.indexOf(t.charAt(o)),6,e),new mt(Ac,t.length,
e)}function Mc(t){return t===""?[]:Hi(t)?[Cc(t)]:Ui(t)?[Tc(t)]:[Wi(Lc(t))]}function Hi(t){return yc.test(t)}function Ui(t){return kc.test(t)}function Oc(t,e){let o=0;for(let n of t){let r=_i(n.mode,e);
if(n.numChars>=1<<r)return Number.POSITIVE_INFINITY;o+=4+r+n.bitData.length}return o}function Lc(t){t=encodeURI(t);let e=[];for(let o=0;o<t.length;o++)t.charAt(o)!=="%"?e.push(t.charCodeAt(o)):(e.push(
Number.parseInt(t.substring(o+1,o+3),16)),o+=2);return e}function sn(t){if(t<cn||t>dn)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let o=Math.floor(t/7)+2;e-=(25*
o-10)*o-55,t>=7&&(e-=36)}return e}function io(t,e){return Math.floor(sn(t)/8)-Fi[e[0]][t]*Di[e[0]][t]}function Nc(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let n=0;n<t-
1;n++)e.push(0);e.push(1);let o=1;for(let n=0;n<t;n++){for(let r=0;r<e.length;r++)e[r]=ln(e[r],o),r+1<e.length&&(e[r]^=e[r+1]);o=ln(o,2)}return e}function Ic(t,e){let o=e.map(n=>0);for(let n of t){let r=n^
o.shift();o.push(0),e.forEach((a,s)=>o[s]^=ln(a,r))}return o}function ln(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let o=0;for(let n=7;n>=0;n--)o=o<<1^(o>>>7)*285,o^=(e>>>n&1)*t;return o}
function Rc(t,e,o=1,n=40,r=-1,a=!0){if(!(cn<=o&&o<=n&&n<=dn)||r<-1||r>7)throw new RangeError("Invalid value");let s,l;for(s=o;;s++){let h=io(s,e)*8,u=Oc(t,s);if(u<=h){l=u;break}if(s>=n)throw new RangeError(
"Data too long")}for(let h of[Bi,qi,ji])a&&l<=io(s,h)*8&&(e=h);let c=[];for(let h of t){me(h.mode[0],4,c),me(h.numChars,_i(h.mode,s),c);for(let u of h.getData())c.push(u)}let d=io(s,e)*8;me(0,Math.min(
4,d-c.length),c),me(0,(8-c.length%8)%8,c);for(let h=236;c.length<d;h^=253)me(h,8,c);let m=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((h,u)=>m[u>>>3]|=h<<7-(u&7)),new an(s,e,m,r)}
function Ki(t,e){let{ecc:o="L",boostEcc:n=!1,minVersion:r=1,maxVersion:a=40,maskPattern:s=-1,border:l=1}=e||{},c=typeof t=="string"?Mc(t):Array.isArray(t)?[Wi(t)]:void 0;if(!c)throw new Error(`uqr onl\
y supports encoding string and binary data, but got: ${typeof t}`);let d=Rc(c,vc[o],r,a,s,n),m=Pc({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},l);return e?.invert&&(m.
data=m.data.map(h=>h.map(u=>!u))),e?.onEncoded?.(m),m}function Pc(t,e=1){if(!e)return t;let{size:o}=t,n=o+e*2;t.size=n,t.data.forEach(a=>{for(let s=0;s<e;s++)a.unshift(!1),a.push(!1)});for(let a=0;a<e;a++)
t.data.unshift(Array.from({length:n},s=>!1)),t.data.push(Array.from({length:n},s=>!1));let r=Ee.Border;t.types.forEach(a=>{for(let s=0;s<e;s++)a.unshift(r),a.push(r)});for(let a=0;a<e;a++)t.types.unshift(
Array.from({length:n},s=>r)),t.types.push(Array.from({length:n},s=>r));return t}var Bc=1e3,qc=/^file:|^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;function Gi(t){let e=i("dialog.share",{"aria-label":"A link to this text"});e.addEventListener("click",({target:n})=>n===e&&e.close());
function o(){let n=t(),r=i("input",{readonly:"",value:n,"aria-label":"The link",onfocus:()=>r.select()}),a=T("Copy",async()=>{r.select(),await navigator.clipboard?.writeText(n).then(()=>I(a,"Copied"),
console.warn)}),s=i("p",{},"This text is too long for a QR code that can be scanned. The link still holds it all.");$(e,i(".shared",{},n.length<=Bc?jc(n):s,i(".bar",{},r,a,T("Close",()=>e.close(),{autofocus:""})),
i("p.quiet",{},"The link holds the text, so whoever has the link can read it."),qc.test(n)&&i("p.quiet",{},"This address works only on this computer."))),e.showModal()}return[T("Share",o,{title:"A lin\
k and a QR code"}),e]}function jc(t){let{size:e,data:o}=Ki(t,{border:4}),n=o.flatMap((r,a)=>r.map((s,l)=>s?`M${l} ${a}h1v1h-1z`:""));return i("svg.code",{viewBox:`0 0 ${e} ${e}`,role:"img","aria-label":"\
The link as a QR code"},i("rect",{width:e,height:e,fill:"#fff"}),i("path",{d:n.join(""),fill:"#000","shape-rendering":"crispEdges"}))}var Fc=300,Dc=200,_c="Type or paste a sentence, a chat or a few pages",Wc="Reader runs on this app's server, which writes none of your text to disk.";async function Vi(t,e,o){let n=o.previous?.root===
t&&pt(o.previous.data.opening,e.opening);n||o.previous?.stop();let r=n?o.previous:new pn(t,e,o);return await r.receive(e),{close:()=>r.stopSoon()}}var pn=class{#e;#t;#o="";#n;#r;#a;#i=Promise.resolve();#s=new AbortController;constructor(e,o,n){
this.root=e,this.data=o,this.host=n,this.device=o.device&&Ct(o.device),this.address=this.device?Ni(n):Ii(n);let r={rows:2,placeholder:_c,"aria-label":"Your text",spellcheck:"false"};this.box=i("textar\
ea",{...r,oninput:()=>this.#v()}),this.answer=i(".reply",{},i("p",{},"The text will be read as soon as Reader is ready.")),this.pairs=o.pairs.map(s=>this.#m(s)),$(e,this.#l());let{signal:a}=this.#s;this.
device||window.addEventListener("hashchange",()=>this.#p(this.#c()),{signal:a}),!navigator.connection?.saveData&&this.device?.state==="idle"&&this.device.load()}async receive(e){clearTimeout(this.#a),
this.data=e,this.#e?this.#e!==this.#t&&this.#w(this.#e):this.#p(this.#c()),await this.#i}stopSoon(){return this.#a=setTimeout(()=>this.stop()),this}stop(){clearTimeout(this.#r),this.#s.abort(),this.#n?.
close(),this.#e=null}#l(){let{device:e,data:o}=this,n=T("\xD7",()=>this.#d(),{"aria-label":"Clear the text",title:"Clear"}),r=e?Tt(e,this.#s.signal):i("p.device",{},Wc),a=Gi(()=>this.address.link(this.#t??
this.#e)),s=this.pairs.length>0&&i(".pairs",{},i("span",{},"Change a word:"),this.pairs),l=i(".asking",{},i(".box",{},this.box,n),i(".under-box",{},r,a),s);return i(o.height?".try-it.in-a-lesson":".tr\
y-it",{"--height":o.height},l,this.answer)}#m({title:e,request:o,isRight:n}){let r=[e,F(n)];return T(r,()=>this.#p(o),{title:n?"Reader gets this pair":"Reader fails this pair"})}#c(){let e=this.address.
read();return e.text&&!this.data.height?e:this.data.opening}#p(e){this.box.value=e.text,this.#o=e.before||e.text,this.#u(e)}#d(){this.#p(xe({})),this.box.focus()}#v(){clearTimeout(this.#r);let e=this.
box.value,o=this.#o===e?"":this.#o;this.#r=setTimeout(()=>this.#u(xe({text:e,before:o})),Fc)}#u(e){if(clearTimeout(this.#r),this.#e=e,this.#f(e),this.answer.ariaBusy="true",this.pairs.forEach((o,n)=>o.
ariaPressed=pt(e,this.data.pairs[n].request)),!e.text.trim())this.#h(e,null);else if([...e.text].length>this.data.longest)this.#h(e,{problem:this.data.tooLong});else{if(this.#w(e))return;this.device?this.
device.ask(e).then(o=>this.#h(e,o)):this.host.send("ask",e)}}#f(e){let o=!pt(e,this.data.opening)&&e.text.length<=2*this.data.longest;this.data.height||this.address.write(o?e:xe({}))}#w(e){let o=this.
data.known.find(n=>pt(n.request,e));return o&&this.#h(e,{...o.reply,isAhead:!!this.device}),!!o}#h(e,o){let n=()=>e===this.#e?this.#y(e,o):void 0;this.#i=this.#i.then(n).catch(reportError)}async#y(e,o){
let n=o?.edit?e:{...e,before:""},r=this.#b(n);this.#x(r);let a=this.answer.querySelector("[data-does]:focus")?.getAttribute("data-does");this.#e=this.#t=n,o?.problem||(this.#o=Ri(this.#o,n.text,!!o?.edit)),
this.#f(n),this.#n?.close(),this.#n=null,this.answer.style.minHeight=`${this.answer.offsetHeight}px`,o?.player?await this.#k(n,o,r):$(this.answer,o&&i("p.problem",{role:"alert"},`Not read: ${o.problem}\
.`)),this.answer.querySelector(`[data-does="${a}"]`)?.focus({preventScroll:!0}),this.answer.style.minHeight="",this.answer.ariaBusy=String(this.#e!==n)}#b({text:e}){if(this.#t)return this.#t.text===e?
this.#n?.token:void 0;let{cursor:o=""}=this.host.address();return/^\d{1,9}$/.test(o)?Number(o):void 0}#x(e){this.host.record({cursor:e===void 0?null:String(e)})}async#k(e,o,n){let{text:r,before:a}=e,{
noThings:s}=this.data,l=o.edit&&Ti(o,()=>this.#p(xe({text:r}))),c=i(".memory"),d=[o.unmet,o.things.length>0&&s,...o.notes].filter(Boolean);this.answer.classList.toggle("prose",o.isProse),this.answer.classList.
toggle("short",r.length<Dc),$(this.answer,d.map(u=>i("p.note",{},u)),l&&[l.node,i("h3",{},"The memory, after the edit")],c,i("p.quiet",{},`Read as: ${o.format}.`,o.isAhead&&" The full model worked out\
 this example ahead.")),l?.open();let m=u=>this.#u(xe({text:r,before:a,...u})),h=u=>this.#x(u);this.#n=await Mi(c,o,e,{noThings:s,experiment:m,token:n,onMove:h}),this.#s.signal.aborted&&this.#n.close()}};var Yi={mountClicks:{mount:bn,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--sof\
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
`},mountContents:{mount:yn,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountEffects:{mount:kn,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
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
`},mountExample:{mount:Cn,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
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
`},mountGuesses:{mount:Tn,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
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
`},mountHomework:{mount:or,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountInspector:{mount:ur,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft:\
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
`},mountKeeper:{mount:Cr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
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
`},mountKeptWork:{mount:Mr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountLabeller:{mount:_r,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountLayers:{mount:Yr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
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
`},mountLearning:{mount:Xr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountNetwork:{mount:Qr,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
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
`},mountPassage:{mount:ti,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: c\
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
`},mountPerson:{mount:oi,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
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
`},mountPlayer:{mount:eo,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: co\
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
`},mountPointing:{mount:ki,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountQuiz:{mount:$i,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: colo\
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
`},mountSaver:{mount:Ur,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: col\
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
`},mountSelection:{mount:zi,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft:\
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
`},mountStep:{mount:Ai,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: colo\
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
`},mountTimeline:{mount:Ci,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: \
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
`},mountTryIt:{mount:Vi,style:`.entityscope{--text: var(--st-text-color, CanvasText);--page: var(--st-background-color, Canvas);--accent: var(--st-primary-color, #3b6fc4);--nobody: #8a8f98;--soft: col\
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
`}};var ht=class extends Error{message="A part of this site did not load. Check your connection, or reload the page if the site has just been updated. A copy on your own computer needs its data folder bes\
ide index.html, and must be unzipped."},ao=class{#e=new Map;constructor({payloads:e={},scripts:o={}}){this.payloads=e,this.scripts=o}async load(e){return Object.hasOwn(this.payloads,e)?this.payloads[e]:
(this.#e.has(e)||this.#e.set(e,this.#t(e)),this.#e.get(e))}async restored(e){if(!e?.$file)return e;let o=await this.load(e.$file);return e.$holdsFiles?this.eachRestored(o):o}async eachRestored(e){let o=await Promise.
all(Object.values(e).map(n=>this.restored(n)));return Array.isArray(e)?o:Object.fromEntries(Object.keys(e).map((n,r)=>[n,o[r]]))}#t(e){return Object.hasOwn(this.scripts,e)?document.head.append(i("scri\
pt",{},this.scripts[e])):new Promise((o,n)=>{let r=()=>{s.remove(),o(s.payload)},a=()=>{s.remove(),this.#e.delete(e),n(new ht)},s=i("script",{src:`data/${e}.js`,charset:"utf-8",onload:r,onerror:a});document.
head.append(s)})}};function Ji(t,{part:e}){if(!e)return null;let o=e==="token"&&t.mention?.match(/(\d{1,9})(~\d+)?$/)?.[1];return o?{token:Number(o),mention:t.mention}:/^\d{1,9}$/.test(t[e]??"")?{token:Number(t[e])}:null}
function Xi(t,{part:e}){if(!e)return{};let o=t?String(t.token):null;return e!=="token"?{[e]:o}:t?.mention?{mention:t.mention,token:null}:{mention:null,token:o}}function Zi(t,e){return t??(typeof e?.start==
"number"?{token:e.start}:null)}var Hc={font:"Source Sans, system-ui, sans-serif",background:"transparent",view:{stroke:null},axis:{labelColor:"currentColor",labelFontSize:12,labelPadding:8,titleColor:"currentColor",titleFontSize:14,
titleFontWeight:400,titlePadding:10,gridColor:"currentColor",gridOpacity:.12,domain:!1,ticks:!1},legend:{labelColor:"currentColor",titleColor:"currentColor",labelFontSize:13,titleFontSize:13},header:{
labelColor:"currentColor",titleColor:"currentColor"},title:{color:"currentColor"}};async function Qi({title:t,spec:e,library:o,name:n,guide:r,zoom:a},s){let[l]=await Promise.all([s.files.restored(e),s.
files.load(o),document.fonts.ready]),c=innerWidth>=1800&&innerHeight>=1e3,d=a&&innerWidth>1e3?a*(c?1.4:1):1,m=i(".chart-plot"),h=()=>({layers:[...m.querySelectorAll("svg")],title:t,guide:r}),u=i("figu\
re.figure",{},i("figcaption",{},t),i(".chart-pane",{tabindex:0},m));return u.append(de(u,`entityscope-${n}`,h,r)),s.whenShown(async()=>{let p=()=>Math.floor(m.clientWidth/d)-12,w={...l,width:p(),autosize:{
type:"fit-x"}},x={renderer:"svg",actions:!1,ast:!0,config:Hc},g=Reflect.get(window,"vegaEmbed"),{view:f,finalize:b}=await s.wait(g(m.appendChild(i("div")),w,x));m.style.setProperty("--zoom",String(d));
let y=new ResizeObserver(()=>f.width(p()).runAsync());y.observe(m),s.whenClosed(()=>{y.disconnect(),b()})}),u}function ut(t,e,o=!1){let n=T(t,e,{"data-control":t,disabled:e?null:""});return n.classList.toggle("primary",o),n}async function ea(t,e){let{name:o,label:n,look:r,value:a,placeholder:s}=t,l=await e.files.
restored(t.options),c=h=>e.follow(t.on_change,h);if(r==="buttons")return mn(t,hn(".segments",t,l,[a],c));let d=s?[["",s],...l]:l,m=H(d,a,c,{"aria-label":n,"data-control":o});return r!=="menu"?mn(t,m):
i(".menu",{},i("p.quiet",{},n),hn(".entries",t,l,[a],c),m)}async function ta(t,e){let{value:o,most:n}=t,r=s=>o.includes(s)?o.filter(l=>l!==s):[...o,s],a=s=>e.follow(t.on_change,r(s).slice(n?-n:0));return mn(
t,hn(".segments",t,await e.files.restored(t.options),o,a))}function oa({name:t,label:e,value:o,help:n,on_change:r},a){return i("label.toggle",{title:n},i("input",{type:"checkbox",role:"switch","data-c\
ontrol":t,checked:o?"":null,onchange:({target:c})=>a.follow(r,c.checked)}),e)}function mn({label:t,shows_label:e},o){return e?i(".row",{},i("span",{},t),o):o}function hn(t,{name:e,label:o},n,r,a){let s=n.
map(([l,c])=>T(c,()=>a(l),{"aria-pressed":r.includes(l),"data-control":`${e} ${l}`}));return i(t,{role:"group","aria-label":o},s)}var Uc=/(\\.|\*\*(?:\\.|[^\\])+?\*\*|`[^`]+`)/,Kc=/\u2060/g;function na({name:t,question:e}){return i("header.page-heading",{},i("h1",{},t),i("p",{},e))}function so(t){return t.split(Uc).map((e,o)=>o%
2===0?e.replace(Kc,""):e.startsWith("\\")?e.slice(1):e.startsWith("`")?i("code",{},e.slice(1,-1)):i("strong",{},so(e.slice(2,-2))))}function lo({text:t,look:e}){if(e==="code")return i("pre",{tabindex:0},
t);if(e==="heading")return i("h2",{},so(t));let o=t.split(`
`),n=o.filter(s=>s.startsWith("- ")).map(s=>i("li",{},so(s.slice(2)))),a=[so(o.filter(s=>!s.startsWith("- ")).join(" ")),n.length>0&&i("ul",{},n)];return e!=="text"&&e!=="caption"?Ce(e,a):i(`${n.length?
"div":"p"}${e==="caption"?".quiet":""}`,{},a)}function Ce(t,...e){return i(`.notice.${t}`,{role:"status"},e)}function ra({what:t,parts:e},o){let n=[`${t} needs the engine, which this site does not hav\
e. `,i("a",{href:"#/app"},"How to get it")];if(!e.some(s=>o.address.current.parts[s]))return i("p.quiet",{},n);let a=Ce("info","This link asks for more than is shown. ",n);return a.style.order="-1",a}
function ia({columns:t,rows:e}){let o=t.map((s,l)=>e.some(c=>typeof c[l]=="number")),n=(s,l)=>(c,d)=>i(o[d]?`${s}.number`:s,l,Gc(c)),r=i("tr",{},t.map(n("th",{scope:"col"}))),a=e.map(s=>i("tr",{},s.map(
n("td",{}))));return i(".table",{tabindex:0},i("table",{},i("thead",{},r),i("tbody",{},a)))}function Gc(t){return typeof t=="number"?t.toLocaleString("en",{maximumFractionDigits:4}):t??""}async function aa({panels:t,about:e,guide:o,library:n,config:r},a){let{files:s,address:l}=a,c=t.map(v=>a.block(v)),d=Promise.all(c.map(({figure:v})=>s.restored(v))),[m]=await Promise.all([d,s.load(n),
document.fonts.ready]),h=Reflect.get(window,"Plotly"),u=[],p=c.map(({title:v,caption:k},A)=>m[A]?(u.push({plot:i(".plot"),...structuredClone(m[A])}),i("div",{},u.at(-1).plot,lo({text:k,look:"caption"}))):
Ce("info",`${v}: no point passes the filters.`)),w=i(".plots",{"--across":c.length===4?2:Math.min(c.length,3)},p),x=()=>({layers:[...w.querySelectorAll("svg.main-svg")],title:"",guide:o}),g=i(".column\
.selection"),f=new Set(u.flatMap(({data:v})=>v.flatMap(k=>k.customdata??[])));async function b(v){let k=new Set(v.filter(O=>f.has(O))),A=({customdata:O=[]})=>[...O.keys()].filter(M=>k.has(O[M]));l.record(
{point:k.size===1?[...k][0]:null});for(let{plot:O,data:M}of u)h.update(O,{selectedpoints:M.map(R=>k.size?A(R):null)},{selections:[]});let z=i("div");if($(g,k.size>0&&[ut("Clear the selection",()=>b([])),
z]),!k.size||e===null)return;let C=await a.wait(s.eachRestored(a.block(e).payload));await a.mount(z,a.block(e),{...C,selected:[...k].sort()})}async function y(v){await b(v),g.scrollIntoView({block:"ne\
arest",behavior:"smooth"})}return a.whenShown(async()=>{a.whenClosed(()=>u.map(({plot:v})=>h.purge(v)));for(let{plot:v,data:k,layout:A}of u)await a.wait(h.newPlot(v,k,Vc(A,v),{...r,responsive:!0})),v.
on("plotly_click",({points:z})=>y([z[0].customdata])),v.on("plotly_selected",z=>z?.lassoPoints&&y(z.points.map(C=>C.customdata)));l.current.parts.point&&await b([l.current.parts.point])}),i(".column",
{},w,de(w,"entityscope-projections",x,o),g)}function Vc(t,e){let{color:o,fontFamily:n}=getComputedStyle(e),r=matchMedia("(pointer: coarse)").matches;return{...t,title:{...t.title,x:0,xanchor:"left",font:{
...t.title.font,weight:700}},font:{color:o,family:n},paper_bgcolor:"rgba(0, 0, 0, 0)",modebar:{...t.modebar,bgcolor:"rgba(0, 0, 0, 0)",color:"#8a8f98",activecolor:o},hovermode:"closest",dragmode:r?!1:
t.dragmode}}var Yc="\uFEFF",Jc={Title:na,Words:lo,NeedsEngine:ra,Choice:ea,Several:ta,Switch:oa,Table:async({table:t},e)=>ia(await e.files.restored(t)),Chart:Qi,Scatters:aa,Group:Xc,Button({label:t,does:e,is_primary:o},n){
return ut(t,e&&(()=>n.follow(e)),o)},PageLink({label:t,page:e,parts:o}){return i("a.page-link",{href:no({page:e,parts:o})},`${t} \u2192`)},Redirect({to:t},e){e.follow(t)},Download({label:t,file_name:e,
file:o},n){let r=e.endsWith(".csv")?Yc:"";return ut(t,async()=>ce(e,new Blob([r,await n.files.load(o)])))},async Component(t,e){let o=await e.files.eachRestored(t.payload),n=i(`.component.of-${t.name}`);
return e.whenShown(()=>e.mount(n,t,o)),n}};async function sa(t,e){return Jc[t.kind](t,e)}async function Xc({look:t,blocks:e,label:o,name:n,widths:r,is_open:a},s){let l=await s.nodesOf(e);if(t==="folde\
d"||t==="popover")return i("details.folded",{open:a?"":null},i("summary",{},o),i(".column",{},l));let c=r.map(m=>`minmax(0, ${m}fr)`).join(" "),d=[t==="sidebar"?"column":t,n].filter(Boolean).join(".");
return i(`.${d}`,{"--tracks":c||null},l)}function la(t,e){let o=[],n=t;for(;n.branches;){let r=n.among?Zc(e[n.part],n):e[n.part]||void 0,a=r!==void 0&&Object.hasOwn(n.branches,r);r!==void 0&&!a&&o.push(n.instead.replace("{asked}",()=>r.slice(
0,60))),n=n.branches[a?r:n.usual]}return{...n,unmet:o}}function Zc(t,{among:e,most:o}){let n=t?.split("|").filter(r=>e.includes(r));return n&&e.filter(r=>n.slice(0,o??void 0).includes(r)).join("|")}var Qc=new Promise(()=>{}),co=class{drawing=null;closers=[];left=new Map;#e=null;#t=!1;constructor(e,o,n,r){this.main=e,this.files=o,this.address=n,this.components=r;for(let a of["keydown","pointerdow\
n"])window.addEventListener(a,()=>this.#t=a==="keydown",!0)}async draw(e,o=[]){let n=new un(this);this.drawing=n,this.main.ariaBusy="true";try{await n.draw(e,o)}catch(r){r instanceof ht||reportError(r);
let a=T("Try again",()=>this.draw(e,o));n===this.drawing&&this.show(n.page,Ce("error",r.message," ",a))}n===this.drawing&&(this.main.style.minHeight="",this.main.ariaBusy="false")}show(e,o){let n=e===
this.#e,r=this.#t&&document.activeElement?.getAttribute("data-control");this.left.clear();for(let s of this.closers.splice(0))s();this.main.style.minHeight=n?`${this.main.offsetHeight}px`:"",this.main.
dataset.page=e,$(this.main,o),n||scrollTo(0,0),Array.from(this.main.querySelectorAll("[data-control]")).find(s=>s.dataset.control===r)?.focus({preventScroll:!0}),this.#e=e}},un=class{#e;#t=[];#o=[];constructor(e){
this.#e=e,this.files=e.files,this.address=e.address,this.page=e.address.current.page}async draw(e,o){let{tree:n,blocks:r}=await this.wait(this.files.load(e)),a=la(n,this.address.current.parts);this.#t=
r,this.address.record({...a.records,...this.address.current.parts});let s=await this.wait(this.nodesOf(a.blocks));this.#e.show(this.page,[[...o,...a.unmet].map(l=>Ce("info",l)),s]),await Promise.all(this.#o.
map(l=>l()))}block(e){return this.#t[e]}nodesOf(e){return Promise.all(e.map(o=>sa(this.block(o),this)))}async wait(e){let o=await e;return this.#e.drawing===this?o:Qc}whenShown(e){this.#o.push(e)}whenClosed(e){
this.#e.closers.push(e)}follow(e,o){this.address.open(Oi(this.address.current,e,o))}async mount(e,{name:o,cursor:n,on:r},a){let{left:s,components:l}=this.#e,{mount:c,style:d}=l[`mount-${o}`.replace(/-(.)/g,
(f,b)=>b.toUpperCase())],m=i(".entityscope");$(e.shadowRoot??e.attachShadow({mode:"open"}),i("style",{},d),m);let h=()=>JSON.stringify([this.address.current.page,n?.within.map(f=>this.#n(f))]),[u,p]=[
h(),`${o} ${n?.subject}`],w=()=>h()===u&&this.#e.drawing===this,x=await c(m,a,{previous:s.get(p),send:(f,b)=>r[f]&&this.follow(r[f],b),moved:(f,b)=>n&&w()&&this.address.record(Xi({token:f,mention:b},n)),
address:()=>this.address.current.parts,record:f=>w()&&this.address.record(f)});e.isConnected?this.whenClosed(()=>s.set(p,x?.close?.())):x?.close?.(),await this.wait();let g=n&&Zi(Ji(this.address.current.
parts,n),n);g&&x?.seek?.(g.token,g.mention),this.#n("scroll")===o&&(e.scrollIntoView(),this.address.record({scroll:null}))}#n(e){return this.address.current.parts[e]}};var fn=JSON.parse(document.getElementById("contents")?.textContent??""),po={current:{page:"",parts:{}},open({parts:t}){po.current={page:"",parts:t},ca.draw(fn.page)},record(t){po.current={page:"",parts:oo(
po.current.parts,t)}}},ed=document.querySelector("main"),ca=new co(ed,new ao(fn),po,Yi);ca.draw(fn.page);var mo=window.frameElement;function da(){let t=window.parent.getComputedStyle(mo).color.match(/[\d.]+/g)??[],[e,o,n]=t.map(Number);document.documentElement.style.colorScheme=e+o+n>384?"dark":"light"}function td(){
mo.style.height=`${Math.ceil(document.documentElement.getBoundingClientRect().height)}px`}mo&&(da(),new MutationObserver(da).observe(mo.ownerDocument.body,{attributes:!0}),new ResizeObserver(td).observe(
document.documentElement));
