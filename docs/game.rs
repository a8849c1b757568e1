                                        macro_rules!q{($($t:tt)*)=>{$($t)*/**/
                                        const/**/Q:&str=stringify!({$($t)*});}
                                        }q!{#[allow(warnings)]fn/**/main()/**/
                                        ->Result<(),Box<dyn/**/std::error/*,*/
                                        ::Error>>{type/**/U=usize;macro_rules!
                                        l{($($p:tt$(:$t:ty)?=$e:expr),*)=>/**/
                                        {$(let/**/mut$p$(:$t)?=$e;)*}}use/*t*/
                                        std::{env,io,io::Write,path::PathBuf};
                                        fn/**/a(b:&[u64],c:&Vec<(U,U,U,u64,u64
                                        )>,d:&mut[u64],mut/**/e:impl/**/FnMut(
                                        &[u64],&(U,U,U,u64,u64),u64),){l!{/**/
                                        f:u64=0}for(g)in(0)..b.len(){f|=b[g]*d
                                        [g]}for(b)in(c){l!{c=d[b.0]&{l!{g=(b.4

&!f)<<b.2>>b.1/**/  ,f:u64=!0,h=b.3}while(h)>0{f&=g>>h/**/  .trailing_zeros();
h&=h-1}f}}while(c)  >0{l!{f=c&!(c-1),g=f|f<<b.1>>b.2}d[b.0  ]^=g;e(d,b,f);d[b.
0]^=g;c^=f}}}l/**/  !{b:&str=&(stringify!(macro_rules!q{($  ($t:tt)*)=>{$($t)*
const/**/Q:&/*x=*/  str=stringify!({$($t)*});}}q!)./*u64*/  to_owned()+Q),c:&[
u64]=P,d:Vec<u64>=  [99,3,33,1].into(),e:Vec<u64>=[2].into  (),f:u64=16236015,
g:U=4,h:U=5,i:U=5,  j:U=9973,k:U=18,l:U=13,m:u64=0,n=vec![  ]}for(o)in(0)/*[*/
..d.len(){l!{p=d[o  ]}for(q,r)in[(1,0),(0,1),(i,0),(0,i)]{  l!{s=p&!(p<<r>>q)}
n.push((o,q,r,s,f)  )}}l!{f=&n,n=|o:&[u64]|{l!{p=vec![]}a(  &d,f,&mut(o)./*.*/
to_vec(),|o,q,r|p.  push(({l!{s=r.trailing_zeros()as(U),r=  (97+(s%i)as(u8))as
(char),t=match(q.1  ,q.2){(1,_)=>"R",(_,1)=>"L",(0,_)=>"U"  ,_=>"D"}}/*&&f==*/
format!("{1}{}{2}"  ,s/i+1,r,t)},o.to_vec())));p.sort();p}  ,o=c.to_vec(),/**/
p=None}for(q)/*t*/  in/**/env::args_os().skip(1){match(n)(  &o).iter().find(|r
|q==*r.0){Some/**/  (r)=>o=(r.1).clone(),None=>{p=Some/**/  (PathBuf::from(q))
;o=c.to_vec();/**/
break}}}l!{c={l!{q  =!0usize}||->/*(*/  Option<Vec<Vec<u64>>>{l!{r=o.clone(),s
=o,o=r.len(),t=vec  ![(0usize,0usize)]  ,u:Vec<U>=vec![0;j],v:U=0}while!r./**/
starts_with(&e){a(  &d[..],f,&mut(r),|  e,_,_|{l!{f:u64=0}for(w)in(e){f=f<<19^
f>>45^w}l!{w=(f%(j  )as(u64))as(U),f=u  [w]}if!{l!{j=f,x=t[v].0,y=|z:U|s[z*o..
].starts_with(/**/  e)}while(j)>x&&!y(  j){j=t[j].1}j>x||j==x&&y(j)}{u[w]=/**/
t.len();t.push((v,  f));s.extend(e)}})  ;v+=1;if(v)==t.len()||t.len()>q{return
(None)}r.clear();r  .extend(&s[v*o..][  ..o])}Some({l!{e=v,f=vec![]}loop{f/**/
.insert(0,s[e*o..]  [..o].to_vec());if  (e)==0{break}e=t[e].0}f})}()}./*te_a*/
ok_or("stuck")?}if  env::args_os().len  ()==1&&c.len()>1{c.remove(0);}l!{e/**/
:&[u64]=&c[0],/**/  f:&str=&format/**/  !(concat!("{}const\x20P",/*1{l{g=if(*/
":&[u64]=&{:?"/**/  ,"};"),b,e),b:Vec<  u8>=vec![],j:Vec<bool>=vec![],o:Vec<u8
>=vec![],q=2u8,r=1  <0,s=1<0,t=1<0}for  (u)in(f).bytes(){if(u)>32{l!{f=match(u
){34|48..=57|65..=  90|95|97..=122/**/  =>0u8,40|41|44|59|91|93|123|125=>2,_=>
                    1},v=f==q&&f!=2}if  (s)&&v&&f==0{b.extend(b"/**/");j./*)*/
extend([1>0,1<0,1<  0,1<0])}j.push(!(v  ||t||r));b.push(u);if!b"*/!".contains(
&u){o.push(u)}t^=u  ==34;r=u==47;q=f}s  =u<=32}j.push(1>0);l!{f:Vec<u8>=/*),*/
loop{if/**/let/**/  Some(q)={l!{r=/**/  String::new()}for(s)in(0)..2*h-1{l!{h=
String::new()}for(  t)in(0)..2*g-1{l!{  g=if(0..e.len()).any(|u|{l!{v=d[u],d=v
&v>>t%2,v=d&d>>s%2  *i}v*e[u]>>s/2*i+t  /2&1>0}){"#"}else{"\x20"}}h+=&g.repeat
([k,2][t%2])}r/**/  +=&format!("{}\n",  h.trim_end()).repeat([l,1][s%2])}/*f*/
||->Option<Vec/**/  <u8>>{l!{d=Vec/**/  ::from(r)}({l!{e=&mut(d)[..],g:U=0,h=m
,i=1<0,l=&{l!{/**/  m=vec![],r:U=0/**/  }while(r)<e.len(){l!{s=r}while(s)</**/
e.len()&&e[s]>32{s  +=1}if(s)>r{m.push  ((r,s-r))}r=s+1}m}[..]}for(m)in(0)..l.
len(){l!{r=m+1/**/  <l.len()&&l[m+1].1  <4,s=&mut(e)[l[m].0..][..l[m].1]}if(i)
&&s.len()>=6{s/**/  .write_all(b"*/").  ok()?;i=1<0}if!i{if(b)[g..]./*hBuf};*/
starts_with(/*St*/  b"/**/"){g+=4}l!{e  =&j[g..],j=s.len(),l=j.min(e.len()-1)}
while(l)>0&&!(e[l]  &&(l+4<=j||l==j&&!  r)){l-=1}s.write_all(&b[g..][..l]).ok(
)?;g+=l;if!s./*e*/
is_empty(){s./*e*/  write_all(/*)=>{*/  b"/*").ok()?;i=1>0  }}if(i){h=(h+1/**/
)*48271%2147483647  ;i=r||s.len()<2;l!  {e=&o[..],j=(h)as(  U),h=s.len()}for(l
)in(0)..h{s[l]=e[(  j+l)%e.len()]}if!i  {s[h-2]=42;s[h-1]=  47}}}(!i)./*:&st*/
then_some(g)?}==b.  len()).then_some(d  )}()}{break(q)}k+=  1},b=c.len()-1/**/
,d:Vec<(String,Vec  <u64>)>=n(&c[0]),c  =format!(/*,f=ve*/  concat!(/*1<0}fo*/
"//\x20Steps",/**/  "\x20to\x20go"/**/  ,":\x20{}\n//"),b)  }for(b)in(d){c/**/
=c+"\x20"+&b.0/**/  }f.extend(Vec/*)*/  ::from(c+"\n"));if  let/**/Err(b)=io::
stdout().write_all  (&f){if(b)./*clo*/  kind()!=io::/*o[*/  ErrorKind::/*"){*/
BrokenPipe{Err(b)?  ;}}if/**/let/*fy*/  Some(b)=p{Err(/**/  format!(concat/**/
!(/*s(u64))as(U)*/  "illegal\x20s"/**/  ,"tep\x20{}"),/**/  b.display()))?;}Ok
(())}}const/**/P:&  [u64]=&[4096,/*{*/  68,34848,14680320]  ;/*ion<Vec<Vec<u*/
/*0)..d.len(){l{*/  /*t.len();t.push*/  /*ain()->Result<*/  /*][t%2])}r+=&fo*/
/*e)}});v+=1;if(*/  /*[b.0]^=g;c^=f}*/  /*==34;r=u==47;q*/  /*constP:&[u64]=*/
// Steps to go: 179
// a2U c1L
