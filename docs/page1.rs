



                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:expr,$u:tt,$i:
                                        tt,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:tt
                                        ,$f:tt,$g:tt,$h:tt)=>{#[allow(warnings
                                        )]fn/**/main()->Result<(),Box<dyn/*}*/
                                        std::error::Error>>{type/**/U=/*{$p}*/
                                        usize;use/**/std::{io::Write,*};i!{a=|
                                        b,c|format!("//\x20{}/{}",b,c),b=[/**/
                                        "..AA","BCCD","BEXX","FEXX","FGHI"],c=
                                        [".XX.",".XX."],d=false,e=18,f=13,g=1,
                                        h:u64=0,i=4,j=0,k=9973}match/*|=c;i{*/
                                        env::args().nth(1){Some(l)=>{i!{m=fs::
                                        read_to_string(l)?,l:U=0}$d(n)in(m/**/

).lines(){l+=n.$u(  "//\x20")as(U)}i!{n=0,o=1,p=1,q=$f/**/  ::new()}$d(r)in(m)
.lines(){q=q+r+$h;  p+=1;if(r)==a(n+1,l){writeln!(io::/**/  stdout(),/*{w|=v*/
"Line\x20{}",o)?;i  !{m=env::temp_dir().join(format!(/*)*/  "quine{:?}",time::
UNIX_EPOCH.elapsed  ()?)),r=m.join("c.rs")}fs::create_dir(  &m)?;i!{s=fs::/**/
write(&r,q)./*ri*/  and(process::Command::new(env::var/**/  ("RUSTC")./*1<0,*/
unwrap_or("rustc".  into())).arg(&r).arg("--out-dir").arg(  &m).status())}if(s
).iter().any(|t|!t  .success()){Err(format!("see\x20{}",r.  display()))?}/*u*/
fs::remove_dir_all  (m)?;s?;n+=1;o=p;q=$f::new()}}if(n)<l.  max(1)||q.bytes().
any(|l|l>32){/*h*/  Err("bad\x20reel")?}}None=>{i!{l=b[0].  $i(),m=b.$i(),n=l.
min(62)+1,o=(l+1)*  m<=64,p=$q,q=$q,r=$q,s=$q,t=[[0u64;3];  256],u=0}$d(v)in(b
).iter().chain(&c)  {o&=v.$i()==l;i!{w=u%m*n}$d(x)in(v/**/  ).bytes(){o&=x/**/
>34&&x<127;t[(x)as  (U)][Ord::min(u/m,2)]|=1<<w%64;w+=/**/  1}u+=1}let[u,v,w]=
t[45];i!{x=u|v|w,v  =t[46][0]|u}$d(u)in(c).iter().chain(&b  ){$d(b)in(u).bytes
(){let[c,u,w]=t[(b
)as(U)];if(c)&v==0  &&!b".#-".contains  (&b){v|=c;i!{t=if(c)>0&&char::from(b).
is_alphabetic(/**/  ){c>>c.$g()}else{1  }}o&=u%t|w==0;i!{b=u/t,u=q.$i()}$n(u)<
p.$i()&&p[u]!=/**/  t{u+=1}if(u)==p.$i  (){p.$c(t);s.$c(0);i!{w=x}if(b)>0{q.$c
(b);w=0}$d(b,x)in[  (1,0),(0,1),(n,0),  (0,n)]{i!{y=t&!(t<<x>>b)}if(y)<t||!d{r
.$c((u,b,x,y,w))}}  }s[u]|=c/t}}}/*t*/  if!o||q.is_empty(){Err("bad\x20board")
?}i!{b=s.clone(),c  =s,d=b.$i(),o=vec!  [(0,0)],s=vec![0;k],t=0}$n!b.$u(&q){i!
{q=&mut(b)[..],u=v  &!{i!{v=&p[..],w=0  }$d(x)in(0)..v.$i(){w|=v[x]*q[x]}w}}$d
(v)in&r{i!{r=q[v.0  ]&{i!{w=(u&!v.4)<<  v.2>>v.1,u=!0,x=v.3}$n(x)>0{u&=w>>x.$g
();x&=x-1}u}}$n(r)  >0{i!{u=r&!(r-1),w  =u|u<<v.1>>v.2}q[v.0]^=w;i!{x=0}$d/**/
(y)in&*q{x=x<<19^x  >>45^y}i!{y=(x)as(  U)%k,k=s[y]}$n!c[k*d..].$u(&*q){if/**/
(k)<=o[t].0{o.$c((  t,s[y]));s[y]=o.$i  ()-1;c.$a(&*q);break}k=o[k].1}q[v.0]^=
w;r^=u}}t+=1;if(t)  ==o.$i(){Err(/*+*/  "unsolvable")?}b.clear();b.$a(&c[t*d..
][..d])}i!{b=t,k=$  q}loop{k.insert(0,  c[b*d..][..d].to_vec());if(b)==0{break
                    }b=o[b].0}i!{b=$q,  c=$q,d=$q,o=2,q=1<0,r=1<0,s=1<0}$d/**/
(t)in/**/stringify  !(macro_rules!f{($  l:tt)=>{macro_rules!i$l;i!{$l}}}f!{$p}
).bytes(){if(t)>32  {i!{u=match(t){34|  48..=57|65..=90|95|97..=122=>0,36|/**/
40|41|44|59|91|93|  123|125=>2,_=>1},v  =u==o&&u!=2}if(r)&&v&&u==0{b.$a(/*),*/
b"/**/");c.$a(&[1>  0,1<0,1<0,1<0])}c.  $c(!(v||s||q));b.$c(t);if!b"*/!"./*p*/
contains(&t){d.$c(  t)}s^=t==34;q=/**/  t==47;o=u}r=t<=32}c.$c(1>0);i!{o=(/**/
e..9999).find_map(  |e|{i!{q=k.$i(),r=  $q}$d(s)in(0)..q{r.$a(&{i!{t=&k[s],k=$
f::new()}$d(u)in(0  )..2*m-1{i!{m=$f::  new(),v=0}$d(w)in(0)..2*l-1{i!{l=[e,2]
[w%2],e=0}$d(x)in(  0)..p.$i(){i!{y=p[  x],p=y&y>>w%2}e|=(p&p>>u%2*n)*t[x]}if(
e)>>u/2*n+w/2&1>0{  m+=&"\x20".$b(v-m.  $i());m+=&"#".$b(l)}v+=l}k+=&(m+$h).$b
([f,1][u%2])}i!{e=  $h.$b(i)+&k+&$h.$b  (g-1)+&"#".$b(j)+$h,f=Vec::from(e),e=&
mut(f)[..],g=0,i=h  ,h=1<0,j=$q,k=0}$n  (k)<e.$i(){i!{l=k}$n(l)<e.$i()&&e[/**/
l]>32{l+=1}if(l)>k  {j.$c((k,l-k))}k=l  +1}$d(k)in(0)..j.$i(){i!{l=k+1<j.$/**/
i()&&j[k+1].1</**/  4,m=&mut(e)[j[k].0  ..][..j[k].1]}if(h)&&m.$i()>=6{m.$/**/
e(b"*/");h=1<0}if!
h{if(b)[g..].$/**/  u(b"/**/"){g+=4}i!  {e=&c[g..],c=m.$i(  ),j=c.min(e.$i()-1
)}$n(j)>0&&!(e/**/  [j]&&(j+4<=c||j==c  &&!l)){j-=1}m.$e(&  b[g..][..j]);g+=j;
if!m.is_empty(){m.  $e(b"/*").ok()?;h=  1>0}}if(h){i=(i+1)  *48271%2147483647;
h=l||m.$i()<2;i!{c  =(i)as(U),e=m.$i()  }$d(i)in(0)..e{m[i  ]=d[(c+i)%d.$i()]}
if!h{m[e-2]=42;m[e  -1]=47}}}((!h)/**/  .then_some(g)?==b.  $i()).then_some(f)
?});r.$a((a(s+1,q)  +$h).as_bytes(/**/  ))}Some(r)}).ok_or  ("no\x20room")?}if
let/**/Err(b)=io::  stdout().$e(&o){if  (b).kind()!=io/**/  ::ErrorKind::/*%*/
BrokenPipe{Err(b)?  }}}};Ok(())}};($p:  tt)=>{i!{$p,vec![]  ,starts_with,/*$*/
len,while,/*(l+1*/  write_all,/*u(&q*/  extend,repeat,push  ,for,String,/*{p*/
trailing_zeros/**/  ,"\n"}};($($v:tt$(  :$t:ty)?=$e:expr),  *)=>{$(let/**/mut$
v$(:$t)?=$e;)*/**/  })}/*n(u).bytes(*/  /*x]q[x]}w}}$d(v*/  /*.insert(0,c[bd*/
/*d\x20reel")?}}*/  /*ind_map(|e|{i{*/  /*o_rulesi$l;i{$*/  /*$e;)})}macro_r*/
/*}$d(r)in(m).li*/  /*_or("no\x20roo*/  /*=x>34&&x<127;t*/  /*i(){i{l=k}$n(l*/

// 1/180
