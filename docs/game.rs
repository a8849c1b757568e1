                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:tt,$u:tt,$i:tt
                                        ,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:tt,$
                                        f:tt,$g:tt,$h:tt,$j:tt,$k:tt,$m:tt,$o:
                                        tt,$r:tt)=>{#[allow(warnings)]fn/*r.*/
                                        main()->Result<(),Box<dyn$o::error/**/
                                        ::Error>>{type/**/U=usize;use$o::{/**/
                                        $m,io,io::Write};fn/**/a(c:&[$b],d/**/
                                        :&Vec<(U,U,U,$b,$b)>,e:&mut[$b],/*>s*/
                                        mut/**/f:impl/**/FnMut(&[$b],&(U,U,U,$
                                        b,$b),$b),){i!{g:$b=0}$j(h)in(0)..c.$u
                                        (){g|=c[h]*e[h]}$j(c)in(d){i!{d=e[c.0]
                                        &{i!{h=(c.4&!g)<<c.2>>c.1,g:$b=!0,i=c.

3}$i(i)>0{g&=h/**/  >>i.$k();i&=i-1}g}}$i(d)>0{i!{g=d&!(d-  1),h=g|g<<c.1>>c.2
}e[c.0]^=h;f(e,c,g  );e[c.0]^=h;d^=g}}}fn/**/b(c:$b,d:/**/  U)->$h{i!{e=c.$k()
as(U)}$a!("{}{}",(  97+(e%d)as(u8))as(char),e/d+1)}i!{c=P,  d:Vec<$b>=[99,3,33
,1].into(),e:Vec<$  b>=[2].into(),f:$b=16236015,g:U=4,h:U=  5,i:U=5,j:U=9973,k
:U=18,l:U=13,m:$b=  0,n=vec![]}$j(o)in(0)..d.$u(){i!{p=d[o  ]}$j(q,r)in[(1,0),
(0,1),(i,0),(0,i)]  {n.$g((o,q,r,p&!(p<<r>>q),f))}}i!{f=|o  :&[$b]|{i!{p=vec![
]}a(&d,&n,&mut/**/  (o).$d(),|o,q,r|{i!{s=match(q.1,q.2){(  1,_)=>"R",(_,1/**/
)=>"L",(0,_)=>"U",  _=>"D"}}p.$g((b(r,i)+s,b(r<<q.1>>q.2,i  ),o.$d()))});p/**/
.sort();p},o=c.$d(  ),p=None}$j(q)in$m::args_os().skip(1){  i!{r=q.to_str(/**/
).unwrap_or("?"),q  =r.$r()}$i(p).is_none(){i!{s=f(&o)/**/  }match(s).iter/**/
().find(|s|q.$q(&(  s.0).$r())){$c(s)=>{o=(s.2).clone();q=  (s.1).clone()+&q[(
s.0).$u()..];if(q)  ==s.1{break}}None=>{o=c.$d();p=$c(/**/  r.to_owned())}}}}i
!{c=(||{i!{q=o/**/  .clone(),r=o,o=q.$u(),s=vec![(0,0)],t=  vec![0;j],u:U=0}$i
!q.$q(&e){a(&d[..]
,&n,&mut(q),|e,_,_  |{i!{n:$b=0}$j/**/  (v)in&*e{n=n<<19^n>>45^v}i!{v=(n%(j)as
($b))as(U),j=t[v],  n=j,w=s[u].0,x=|y:  U|r[y*o..].$q(&*e)}$i(n)>w&&!x(n){n=s[
n].1}if!(n>w||n==w  &&x(n)){t[v]=s.$u(  );s.$g((u,j));r.$e(&*e)}});u+=1;if/**/
(u)==s.$u()||s.$u(  )>!0{return(None)}  q.clear();q.$e(&r[u*o..][..o])}$c({i!{
e=u,j=vec![]}loop{  j.insert(0,r[e*o..  ][..o].$d());if(e)==0{break}e=s[e].0}j
})})().ok_or(/*:*/  "stuck")?}if$m/**/  ::args_os().$u()==1&&c.$u()>1{c.remove
(0);}i!{e=f(&c[0])  ,f=$h::new()}$j(j)  in(e){f=f+"\x20"+&j.0}i!{e=&c[0],j=&$a
!(concat!(/*tf:i*/  "{}const\x20P"/**/  ,":&[u64]=&{:?","};"),&*stringify!/**/
(macro_rules!f{($l  :tt)=>{macro_rules  !i$l;i!{$l}}}f!{$p}),&*e),n=vec![]/**/
,o=vec![],q=vec![]  ,r=2,s=1<0,t=1<0,u  =1<0}$j(v)in(j).bytes(){if(v)>32{i!{j=
match(v){34|48/**/  ..=57|65..=90|/**/  95|97..=122=>0,40|41|44|59|91|93|/*:*/
123|125=>2,_=>1},w  =j==r&&j!=2}if/**/  (t)&&w&&j==0{n.$e(b"/**/");o.$e([1>0,1
<0,1<0,1<0])}o.$g(  !(w||u||s));n.$g(v  );if!b"*/!".contains(&v){q.$g(v)}u/**/
                    ^=v==34;s=v==47;r=  j}t=v<=32}o.$g(1>0);i!{j=k,k=l,l=loop{
i!{r=$h::new()}$j(  s)in(0)..2*h-1{i!{  h=$h::new()}$j(t)in(0)..2*g-1{i!{u=if(
0..e.$u()).any(|v|  {i!{w=d[v],d=w&w>>  t%2}(d&d>>s%2*i)*e[v]>>s/2*i+t/2&1>0})
{"#"}else{"\x20"}}  h+=&u.repeat([j,2]  [t%2])}r+=&$a!("{}\n",h.trim_end()/**/
).repeat([k,1][s%2  ])}if$f$c(d)=(||{i  !{e=Vec::from(r),h=&mut(e)[..],i=0,k=m
,m=1<0,r=vec![],s:  U=0}$i(s)<h.$u(){i  !{t=s}$i(t)<h.$u()&&h[t]>32{t+=1}if(t)
>s{r.$g((s,t-s))}s  =t+1}i!{s=&r[..]}$  j(r)in(0)..s.$u(){i!{t=r+1<s.$u()&&s[r
+1].1<4,u=&mut(h)[  s[r].0..][..s[r].1  ]}if(m)&&u.$u()>=6{u.$n(b"*/").ok()?;m
=1<0}if!m{if(n/**/  )[i..].$q(b"/**/")  {i+=4}i!{h=&o[i..],o=u.$u(),r=o./*=(*/
min(h.$u()-1)}$i(r  )>0&&!(h[r]&&(/**/  r+4<=o||r==o&&!t)){r-=1}u.$n(&n[i/*r*/
..][..r]).ok()/**/  ?;i+=r;if!u./*.a*/  is_empty(){u.$n(b"/*").ok()?;m=1>0}}if
(m){k=(k+1)*48271%  2147483647;m=t/**/  ||u.$u()<2;i!{h=&q[..],o=(k)as(U),/**/
k=u.$u()}$j(q)in(0  )..k{u[q]=h[(o+q)%  h.$u()]}if!m{u[k-2]=42;u[k-1]=47}}}((!
m).then_some(i)?==  n.$u()).then_some(  e)})(){break{i!{e=d,d="//".to_owned()}
$j(h)in(0)..g{i!{g
=h*(j+2)+j/2}d=$a!  ("{1:2$}{}",(97+(h  )as(u8))as(char),d  ,g)}e.$e((d+"\n").
bytes());e}}j+=1},  d=c.$u()-1}l.$e($a  !(concat!(/*}),&*/  "//\x20Steps",/**/
"\x20to\x20go"/**/  ,/*d,&n,&mut(o).*/  ":\x20{}\n//{"/**/  ,"}\n"),d,&f)./**/
bytes());if$f/*}*/  Err(c)=io::stdout(  ).$n(&l){if(c)/**/  .kind()!=io::/*n*/
ErrorKind::/*+s,*/  BrokenPipe{Err(c)?  ;}}if$f$c(c)=p/**/  {$o::thread::/*<*/
sleep_ms(99);Err($  a!(concat!(/*ins*/  "illegal\x20s"/**/  ,"tep\x20{};",/**/
"\x20as\x20co"/**/  ,/*m_end()).repe*/  "mpiled,\x20t"/**/  ,"ry{}"),c,f))/**/
?;}Ok(())}};($p:tt  )=>{i!{$p,/*){r-*/  starts_with,/*,&*/  len,while,/*$j(q*/
write_all,/*.g{i*/  extend,format,u64,  Some,to_vec,/*k(*/  let,push,/*tch(q*/
String,for,/*}$c*/  trailing_zeros,env  ,std,to_lowercase}  };($($v:tt$(:$t:ty
)?=$e:expr),*)=>{$  (let/**/mut$v$(:$t  )?=$e;)*})}/*i{$*/  const/**/P:&[/*o*/
u64]=&[4096,68/**/  ,34848,/*){if(c)*/  14680320];/*)}$i*/  /*.to_owned())}}*/
/*(c)?;}}if$f$c(*/  /*=34;s=v==47;r=*/  /*ns(&v){q.$g(v)*/  /*{d=e[c.0]&{i{h*/
//       a                   b                   c                   d
// Steps to go: 179
// a2U c1L
