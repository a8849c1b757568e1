



                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:expr,$u:tt,$i:
                                        tt,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:tt
                                        ,$f:tt,$g:tt,$h:tt,$j:tt)=>{#[/*n(u)*/
                                        allow(warnings)]fn/**/main()->Result<(
                                        ),Box<dyn/**/std::error::Error>>{/*0*/
                                        type/**/U=usize;use/**/std::{io::Write
                                        ,*};fn/**/a(b:U,c:U)->$d{$g!(/*_and(*/
                                        "//\x20{}/{}",b,c)}i!{b=["..AA","BCCD"
                                        ,"BEXX","FEXX","FGHI"],c=[".XX.",/*e*/
                                        ".XX."],d=false,e=18,f=13,g=1,h:u64=0,
                                        i=4,j=0,k=9973}match/**/env::args(/**/
                                        ).nth(1){Some(l)=>{i!{m=fs::/*(U),k=*/

read_to_string(l)?  ,l:U=0}$f(n)in(m).lines(){l+=n.$i(/**/  "//\x20")as(U)}i!{
n=0,o=1,p=1,q=$d::  new()}$f(r)in(m).lines(){q=q+r+$j;p+=1  ;if(r)==a(n+1,/**/
l){io::stdout().$u  ($g!("Line\x20{}\n",o).as_bytes())?;i!  {m=env::temp_dir()
.join($g!(/*..],*/  "quine{:?}",time::UNIX_EPOCH.elapsed()  ?)),r=m.join(/*s*/
"c.rs"),s=env::var  ("RUSTC").unwrap_or("rustc".into())}fs  ::create_dir(&m)?;
i!{t=fs::write(&r,  q).and(process::Command::new(s).arg(&r  ).arg("--out-dir")
.arg(&m).status())  }if(t).as_ref().is_ok_and(|s|!s./*nt*/  success()){Err($g!
("see\x20{}",r/**/  .display()))?}fs::remove_dir_all(m)?;t  ?;n+=1;o=p;q=$/**/
d::new()}}if(n)<l.  max(1)||q.bytes().any(|l|l>32){Err/**/  ("bad\x20reel")?}}
None=>{i!{l=b[0].$  n(),m=b.$n(),n=l.min(62)+1,o=(l+1)*m<=  64,p=$q,q=$q,r=$q,
s=$q,t=[[0u64;/**/  3];256],u=0}$f(v)in(b).iter().chain(&c  ){o&=v.$n()==l;i!{
w=u%m*n}$f(x)in(v)  .bytes(){o&=x>34&&x<127;t[(x)as(U)/**/  ][Ord::min(u/m,2)]
|=1<<w%64;w+=1}u+=  1}let[u,v,w]=t[45];i!{x=u|v|w,v=t[46][  0]|u}$f(u)in(c/**/
).iter().chain(&b)
{$f(b)in(u).bytes(  ){let[c,u,w]=t[(b)  as(U)];if(c)&v==0&&!b".#-".contains(&b
){v|=c;i!{t=if(c)>  0&&char::from(/**/  b).is_alphabetic(){c>>c.$h()}else{1}}o
&=u%t|w==0;i!{/**/  b=u/t,u=q.$n()}$e(  u)<p.$n()&&p[u]!=t{u+=1}if(u)==p.$n(){
p.$c(t);s.$c(0);i!  {w=x}if(b)>0{q.$c(  b);w=0}$f(b,x)in[(1,0),(0,1),(n,0),(0,
n)]{i!{y=t&!(t/**/  <<x>>b)}if(y)<t||!  d{r.$c((u,b,x,y,w))}}}s[u]|=c/t}}}if!o
||q.is_empty(){Err  ("bad\x20board")?}  i!{b=s.clone(),c=s,d=b.$n(),o=vec![(0,
0)],s=vec![0;k],t=  0}$e!b.$i(&q){i!{q  =&mut(b)[..],u=v&!{i!{v=&p[..],w=0}$f(
x)in(0)..v.$n(/**/  ){w|=v[x]*q[x]}w}}  $f(v)in&r{i!{r=q[v.0]&{i!{w=(u&!v.4)<<
v.2>>v.1,u=!0,x=v.  3}$e(x)>0{u&=w>>x.  $h();x&=x-1}u}}$e(r)>0{i!{u=r&!(r-1),w
=u|u<<v.1>>v.2}q[v  .0]^=w;i!{x=0}$f(y  )in&*q{x=x<<19^x>>45^y}i!{y=(x%(k)/**/
as(u64))as(U),k=s[  y]}$e!c[k*d..].$i(  &*q){if(k)<=o[t].0{o.$c((t,s[y]));s[y]
=o.$n()-1;c.$a(&*q  );break}k=o[k].1}q  [v.0]^=w;r^=u}}t+=1;if(t)==o.$n(){Err(
"unsolvable")?/**/  }b.clear();b.$a(&c  [t*d..][..d])}i!{b=t,k=$q}loop{k./*(*/
                    insert(0,c[b*d..][  ..d].to_vec());if(b)==0{break}b=o[b].0
}i!{b=$q,c=$q,d=$q  ,o=2,q=1<0,r=1<0,s  =1<0}$f(t)in/**/stringify!(macro_rules
!f{($l:tt)=>{/*=*/  macro_rules!i$l;i!  {$l}}}f!{$p}).bytes(){if(t)>32{i!{/**/
u=match(t){34|/**/  48..=57|65..=90|95  |97..=122=>0,36|40|41|44|59|91|93|123|
125=>2,_=>1},v=u==  o&&u!=2}if(r)&&v&&  u==0{b.$a(b"/**/");c.$a(&[1>0,1<0,1<0,
1<0])}c.$c(!(v/**/  ||s||q));b.$c(/**/  t);if!b"*/!".contains(&t){d.$c(t)}s^=t
==34;q=t==47;o=u}r  =t<=32}c.$c(1>0);i  !{o=(e..9999).find_map(|e|{i!{q=k.$n()
,r=$q}$f(s)in(0)..  q{r.$a(&{i!{t=&k[s  ],k=$d::new()}$f(u)in(0)..2*m-1{i!{m=$
d::new(),v=0}$f(w)  in(0)..2*l-1{i!{l=  [e,2][w%2],e=0}$f(x)in(0)..p.$n(){i!{y
=p[x],p=y&y>>w%2}e  |=(p&p>>u%2*n)*t[x  ]}if(e)>>u/2*n+w/2&1>0{m+=&"\x20".$b(v
-m.$n());m+=&"#".$  b(l)}v+=l}k+=&(m+$  j).$b([f,1][u%2])}i!{e=$j.$b(i)+&k+&$j
.$b(g-1)+&"#".$b(j  )+$j,f=Vec::from(e  ),e=&mut(f)[..],g=0,i=h,h=1<0,j=$q,k=0
}$e(k)<e.$n(){i!{l  =k}$e(l)<e.$n()&&e  [l]>32{l+=1}if(l)>k{j.$c((k,l-k))}k=l+
1}i!{k=&j[..]}$f(j  )in(0)..k.$n(){i!{  l=j+1<k.$n()&&k[j+1].1<4,m=&mut(e)[k[j
].0..][..k[j]./**/
1]}if(h)&&m.$n()>=  6{m.$u(b"*/");h=1<  0}if!h{if(b)[g..].  $i(b"/**/"){g+=4}i
!{e=&c[g..],c=m.$n  (),j=c.min(e.$n()-  1)}$e(j)>0&&!(e[j]  &&(j+4<=c||j==c&&!
l)){j-=1}m.$u(&b[g  ..][..j]);g+=j;if!  m.is_empty(){m.$u(  b"/*").ok()?;h=1>0
}}if(h){i=(i+1/**/  )*48271%2147483647  ;h=l||m.$n()<2;i!{  c=&d[..],d=(i)as(U
),e=m.$n()}$f(i)in  (0)..e{m[i]=c[(d+i  )%c.$n()]}if!h{m[e  -2]=42;m[e-1]=47}}
}((!h).then_some(g  )?==b.$n())./*5]*/  then_some(f)?});r.  $a((a(s+1,q)+$/**/
j).as_bytes())/**/  }Some(r)})./*-1}*/  ok_or("no\x20room"  )?}if/**/let/*);*/
Err(b)=io::stdout(  ).$u(&o){if(b)/**/  .kind()!=io::/*o*/  ErrorKind::/*=&p*/
BrokenPipe{Err(b)?  }}}};Ok(())}};($p:  tt)=>{i!{$p,vec![]  ,write_all,/*,(0*/
starts_with,/*:v*/  len,while,/*>0,3*/  extend,repeat,push  ,String,for,format
,/*{#[allow(warn*/  trailing_zeros/**/  ,"\n"}};($($v:tt$(  :$t:ty)?=$e:expr),
*)=>{$(let/**/mut$  v$(:$t)?=$e;)*/**/  })}/*w]=t[(b)as(*/  /*r::Error>>{typ*/
/*f(b)>0{q.$c(b)*/  /*$n()<2;i{c=&d[*/  /*7;h=l||m.$n()<*/  /*m<=64,p=$q,q=$*/

// 1/180
