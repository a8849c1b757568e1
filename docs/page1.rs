



                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:tt,$u:tt,$i:tt
                                        ,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:tt,$
                                        f:tt,$g:tt,$h:tt,$j:tt,$k:tt)=>{#[/**/
                                        allow(warnings)]fn/**/main()->Result<(
                                        ),Box<dyn/**/std::error::Error>>{/*y*/
                                        type/**/U=usize;use/**/std::{env,fs,io
                                        ,io::Write,$j,time};fn/**/a(b:U,c:/**/
                                        U)->$b{$d!("//\x20{}/{}",b,c)}i!{b:Vec
                                        <$f>=[99,3,33,1].into(),c:Vec<$f>=[2].
                                        into(),d:$f=16236015,e:U=4,f:U=5,g:U=5
                                        ,h:U=9973,i:U=18,j:U=13,k:U=1,l:$f=0,m
                                        :U=4,n:U=0,o:Vec<$f>=[4096,68,/*<dyn*/

34848,14680320/**/  ].into(),p:Vec<(U,U,U,$f,$f)>=[(0,1,0,  66,0),(0,0,1,33,0)
,(0,5,0,96,0),(0,0  ,5,3,0),(1,1,0,2,0),(1,0,1,1,0),(1,5,0  ,3,0),(1,0,5,3,0),
(2,1,0,33,0),(2,0,  1,33,0),(2,5,0,32,0),(2,0,5,1,0),(3,1,  0,1,0),(3,0,1,1,0)
,(3,5,0,1,0),(3,0,  5,1,0)].into()}match/**/env::args(/**/  ).nth(1){Some(q)=>
{i!{r=fs::/*).fi*/  read_to_string(q)?,q:U=0}$g(s)in(r/**/  ).lines(){q+=s.$u(
"//\x20")as(U)}i!{  s:U=0,t=1,u=1,v=$b::new()}$g(w)in(/**/  r).lines(){v=v+w+$
h;u+=1;if(w)==a(s+  1,q){if/**/io::stdout().$q($d!(/*nv:*/  "Line\x20{}\n",t).
as_bytes()).is_err  (){$j::exit(141);}i!{r=env::temp_dir()  .join($d!(/*n)+$*/
"quine{:?}",time::  UNIX_EPOCH.elapsed()?)),w=r.join(/*:*/  "c.rs"),x=env::var
("RUSTC").ok()/**/  .filter(|y|!y.is_empty())./*w+$h;u+=*/  unwrap_or("rustc".
into())}fs::/*,j*/  create_dir(&r)?;i!{y=fs::write(&w,/**/  v).and($j::Command
::new(x).arg(&/**/  w).arg("--out-dir").arg(&r).status())}  if(y).as_ref()/**/
.is_ok_and(|x/*)*/  |!x.success()){$c($d!("see\x20{}",/**/  w.display()))?;}fs
::remove_dir_all(r
)?;y?;s+=1;t=u;v=$  b::new()}}if(s)<q.  max(1)||v.bytes().any(|q|q>32){$c(/**/
"bad\x20reel")?;}}  None=>{i!{q=o./**/  clone(),o=||->Result<Vec<Vec<$f>>,U>{i
!{r=q.clone(),s=q,  q=r.$e(),t=vec![(0  ,0)],u=vec![0;h],v:U=0}$a!r.$u(&c){i!{
c=&mut(r)[..],/**/  w=d&!{i!{d=&b[..],  x:$f=0}$g(y)in(0)..d.$e(){x|=d[y]*c[y]
}x}}$g(d)in&p{i!{p  =c[d.0]&{i!{x=(w&!  d.4)<<d.2>>d.1,w:$f=!0,y=d.3}$a(y)>0{w
&=x>>y./*h(t){34*/  trailing_zeros();y  &=y-1}w}}$a(p)>0{i!{w=p&!(p-1),x=w|w<<
d.1>>d.2}c[d.0]^=x  ;i!{y:$f=0}$g(z)in  &*c{y=y<<19^y>>45^z}i!{z=(y%(h)as($f))
as(U),h=u[z],y=h,A  =t[v].0,B=|C:U|s[C  *q..].$u(&*c)}$a(y)>A&&!B(y){y=t[y].1}
if!(y>A||y==A&&B(y  )){u[z]=t.$e();t.$  k((v,h));s.$i(&*c)}c[d.0]^=x;p^=w}}v+=
1;if(v)==t.$e()||t  .$e()>!0{return$c(  t.$e())}r.clear();r.$i(&s[v*q..][..q])
}Ok({i!{c=v,d=vec!  []}loop{d.insert(0  ,s[c*q..][..q].to_vec());if(c)==0{/**/
break}c=t[c].0}d})  }().or($c(/*es()*/  "unsolvable"))?,c=vec![],d=vec![],/**/
h=vec![],p=2,q=1<0  ,r=1<0,s=1<0}$g(t)  in/**/stringify!(macro_rules!f{($l:tt)
                    =>{macro_rules!i$l  ;i!{$l}}}f!{$p}).bytes(){if(t)>32{i!{u
=match(t){34|48..=  57|65..=90|95|/**/  97..=122=>0,40|41|44|59|91|93|123|/**/
125=>2,_=>1},v=u==  p&&u!=2}if(r)&&v&&  u==0{c.$i(b"/**/");d.$i(&[1>0,1<0,1<0,
1<0])}d.$k(!(v/**/  ||s||q));c.$k(/**/  t);if!b"*/!".contains(&t){h.$k(t)}s^=t
==34;q=t==47;p=u}r  =t<=32}d.$k(1>0);i  !{p=o.$e(),q=(||{i!{r:Vec<u8>=vec![]}$
g(s)in(0)..p{r.$i(  &{i!{t=&o[s],o/**/  =$b::new()}$g(u)in(0)..2*f-1{i!{f=$b::
new(),v:U=0}$g/**/  (w)in(0)..2*e-1{i!  {e=[i,2][w%2],i:$f=0}$g(x)in(0)..b.$e(
){i!{y=b[x],b=/**/  y&y>>w%2}i|=(b&b>>  u%2*g)*t[x]}if(i)>>u/2*g+w/2&1>0{f/**/
+=&"\x20".$n(v-f.$  e());f+=&"#".$n(e)  }v+=e}o+=&(f+$h).$n([j,1][u%2])}i!{b=$
h.$n(m),e=b+&o+&$h  .$n(k-1)+&"#".$n(n  )+$h,b=Vec::from(e),e=&mut(b)[..],f=0,
g=l,i=1<0,j=vec![]  ,k:U=0}$a(k)<e.$e(  ){i!{l=k}$a(l)<e.$e()&&e[l]>32{l+=1}if
(l)>k{j.$k((k,l-k)  )}k=l+1}i!{k=&j[..  ]}$g(j)in(0)..k.$e(){i!{l=j+1<k.$e()&&
k[j+1].1<4,m=&mut(  e)[k[j].0..][..k[j  ].1]}if(i)&&m.$e()>=6{m.$q(b"*/").ok()
?;i=1<0}if!i{if(c)  [f..].$u(b"/**/"){  f+=4}i!{e=&d[f..],d=m.$e(),j=d.min(e.$
e()-1)}$a(j)>0&&!(
e[j]&&(j+4<=d||j==  d&&!l)){j-=1}m.$q(  &c[f..][..j]).ok()  ?;f+=j;if!m./*ee*/
is_empty(){m.$/**/  q(b"/*").ok()?;i=1  >0}}if(i){g=(g+1)*  48271%2147483647;i
=l||m.$e()<2;i/**/  !{d=&h[..],e=(g)as  (U),g=m.$e()}$g(h)  in(0)..g{m[h]=d[(e
+h)%d.$e()]}if!i{m  [g-2]=42;m[g-1]=47  }}}((!i).then_some  (f)?==c.$e())./**/
then_some(b)?}/**/  );r.$i((a(s+1,p)+$  h).as_bytes())/**/  }Some(r)})().ok_or
("no\x20room")?}if  let$c(b)=io::/*)*/  stdout().$q(&q){if  (b).kind()!=io/**/
::ErrorKind::/*i*/  BrokenPipe{$c(b)?;  }}}};Ok(())}};($p:  tt)=>{i!{$p,/*[v*/
write_all,/*=32}*/  starts_with,extend  ,repeat,len,while,  String,Err,format,
u64,for,"\n",/*}*/  process,push}};($(  $v:tt$(:$t:ty)?=$e  :expr),*)=>{$(/**/
let/**/mut$v$(:$t)  ?=$e;)*})}/*g(&r*/  /*,0,1,33,0),(2,*/  /*2;m[g-1]=47}}}*/
/*p{d.insert(0,s*/  /*l;i{$l}}}f{$p}*/  /*{i{c=&mut(r)[.*/  /*)<e.$e(){i{l=k*/
/*=v,d=vec[]}loo*/  /*>0{w&=x>>y.tra*/  /*z]=t.$e();t.$k*/  /*::Error>>{type*/
/*).then_some(f)*/  /*t){34|48..=57|*/  /*==0{break}c=t[*/  /*{$l}}}f{$p}).b*/

// 1/180
