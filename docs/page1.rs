



                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:expr,$u:tt,$i:
                                        expr,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:
                                        tt,$f:tt,$g:tt,$h:tt)=>{#[allow(/*en*/
                                        warnings)]fn/**/main()->Result<(),Box<
                                        dyn/**/std::error::Error>>{use::std::{
                                        io::Write,*};i!{a=|b,c|format!(/*l}}*/
                                        "//\x20{}/{}",b,c),START=["..AA",/*z*/
                                        "BCCD","BEXX","FEXX","FGHI"],GOAL=/**/
                                        [".XX.",".XX."],CARS=false,b=80,c=70,d
                                        =1,e=START,f=GOAL,g=CARS}match/*||ur*/
                                        env::args().nth(1){Some(h)=>{i!{i=fs::
                                        read_to_string(h)?,h=i.matches(/*w}n*/

"\n//\x20").count(  ),j=0,k=1,l=1,m=$q}$f(n)in(i).lines(){  m=m+n+$h;l+=1;if(n
)==a(j+1,h){/*il*/  writeln!(io::stdout(),"Line\x20{}",k)?  ;i!{i=env::/*}by*/
temp_dir()./*q{|*/  join(format!("quine{:?}",time::/*ifo*/  UNIX_EPOCH.elapsed
()?)),n=i.join/**/  ("c.rs")}fs::create_dir(&i)?;i!{o=fs::  write(&n,m)./*vi*/
and(process::/*i*/  Command::new(env::var("RUSTC")./*fqs*/  unwrap_or("rustc".
into())).arg(&/**/  n).arg("--out-dir").arg(&i).status())}  if(o).iter().any(|
p|!p.success()/**/  ){Err(format!("see\x20{}",n.display())  )?}fs::/*kui{bhi*/
remove_dir_all(i)?  ;o?;j+=1;k=l;m=$q}}if(j)<h.max(1)/*{*/  ||m.trim().$u()>0{
Err("bad\x20reel")  ?}}_=>{i!{h=e[0].$u(),i=e.$u(),j=h.min  (62)+1,k=$i,l=$i,m
=$i,n=$i,o=0,p=(h+  1)*i<=64,q=[[0u64;3];256],r=0}$f(s)in(  e).iter().chain(&f
){p&=s.$u()==h;i!{  t=r%i*j}$f(u)in(s).bytes(){q[(u)as/**/  (usize)][(r/i).min
(2)]|=1<<t%64;t+=1  }r+=1}let[r,s,t]=q[45];i!{u=r|s|t,s=q[  46][0]|r}$f(t)in(f
).iter().chain(&e)  {$f(e)in(t).bytes(){let[f,t,v]=q[(e)as  (usize)];if(f)&s==
0&&!b".#-"./*ifn*/
contains(&e){s|=f;  i!{w=match(e){/**/  49..=57|65..=90|97..=122=>f>>f.$g()%64
,42|43|36..=38/**/  |1..=8|14..=31=>1,  _=>0},x=1}$f(_)in(0)..64{x|=w&(x<</**/
1|x>>1|x<<j|x>>j)}  i!{y=l.$u()}$n(y)<  k.$u()&&k[y]!=x{y+=1}if(y)==k.$u(){k.$
c(x);n.$c(0);i!{z=  u}if(t)>0{l.$c(t/x  );o|=f;z=0}$f(A,B)in[(1,0),(0,1),(j,0)
,(0,j)]{i!{C=x&!(x  <<B>>A)}if(C)<x||!  g{m.$c((y,A,B,C,z))}}}n[y]|=f/x;p&=w^x
|t%x|v==0&&(!g||m.  $u()==2*k.$u()/**/  &&e!=111&&e!=120)}}}if!p||l.$u()<1/**/
||u&!r&!o|q[35][1]  &s>0{Err(/*}ift{*/  "bad\x20board")?}i!{e=249989,f=/*i{x*/
134217728/(n.$u()+  3),g=n.clone(),o=g  .$u(),p=vec![(0,0)],q=vec![0;e],r=0}$n
!g.$d(&l){i!{l/**/  =&mut(g)[..],t=s,s  =&k[..]}$f(u)in(0)..s.$u(){t^=s[u]*l[u
]}$f(s)in&m{i!{m=l  [s.0],u=(t&!s.4)<<  s.2>>s.1,t=s.3}$n(t)>0{m&=u>>t.$g(/**/
);t&=t-1}$n(m)>0{i  !{t=m&!(m-1),u=t|t  <<s.1>>s.2}l[s.0]^=u;i!{v=0}$f(w)in&*l
{v=v<<19^v>>45^w}i  !{w=(v)as(usize)%e  ,e=q[w]}$n!n[e*o..].$d(&*l){if(e)<=p[r
].0{p.$c((r,q[w]))  ;q[w]=p.$u()-1;n.$  a(&*l);break}e=p[e].1}l[s.0]^=u;m^=t}}
                    r+=1;if(r)==p.$u()  ||p.$u()>f{Err("unsolved")?}g.clear();
g.$a(&n[r*o..][..o  ])}i!{e=vec![g]}$n  (r)>0{r=p[r].0;e.insert(0,n[r*o..][..o
].to_vec());}i!{f=  $i,g=$i,l=$i,m=2,n  =0,o=0,p=1<0}$f(q)in/**/stringify!/**/
(macro_rules!f{($l  :tt)=>{macro_rules  !i$l;i!{$l}}}f!{$p}).bytes(){if(q)>32{
i!{r=match(q){/**/  34|48..=57|65..=90  |95..=122=>0,36|40|41|44|59|91|93|123|
125=>2,_=>1},s=r==  m&&r!=2}if(o)/*t*/  <=32&&s&&r==0{f.$a(b"/**/");g.$a(&[1>0
,1<0,1<0,1<0])}g.$  c(!(s||p||n==47));  f.$c(q);if(q)>93{l.$c(q)}p^=q==34;n=q;
m=r}o=q}g.$c(1>0);  i!{m=((b/h).max(3)  ..9999).find_map(|b|{i!{n=e.$u(),o=$i}
$f(p)in(0)..n{o.$a  (&{i!{q=b-2,b=(c/i  ).checked_sub(2)?+1,r=&e[p],e=$q}$f(s)
in(0)..2*i-1{i!{t=  $q,u=0}$f(v)in/**/  (0)..2*h{i!{h=[q,2][v%2],q=0}$f(w)in(0
)..k.$u(){i!{x=k[w  ],k=x&x>>v%2}q|=(k  &k>>s%2*j)*r[w]}if(q)>>s/2*j+v/2&1>0{t
+=&"\x20".$b(u-t.$  u());t+=&"#".$b(h)  }u+=h}e+=&(t+$h).$b([b,1][s%2])}i!{b=$
h.$b(4)+&e+&$h.$b(  d+c%i-1)+&"#".$b(0  )+$h,c=Vec::from(b),b=&mut(c)[..],d=0,
e=1<0,h=$i,i=0}$n(  i)<b.$u(){i!{j=i}$  n(j)<b.$u()&&b[j]>32{j+=1}if(j)>i{h.$c
((i,j-i))}i=j+1}$f
(i)in(0)..h.$u(){i  !{j=i+1<h.$u()&&h[  i+1].1<4,k=&mut(b)  [h[i].0..][..h[i].
1]}if(e)&&k.$u()>=  6{k.$e(b"*/");e=1<  0}if!e{if(f)[d..].  $d(b"/**/"){d+=4}i
!{b=&g[d..],g=k.$u  (),q=g.min(b.$u()-  1)}$n(q)>0&&!(b[q]  &&(q+4<=g||q==g&&!
j)){q-=1}k.$e(&f[d  ..][..q]);d+=q;if(  k).$u()>0{k.$e/**/  (b"/*").ok()?;e=1>
0}}if(e){e=j||k.$u  ()<2;i!{b=0+h[i].0  ,g=k.$u()}$f(h)in(  0)..g{k[h]=l[(b+h)
%l.$u()]}if!e{k[g-  2]=42;k[g-1]=47}}}  if(e){None?}if(d)<  f.$u(){None?}c});o
.$a((a(p+1,n)+$h).  as_bytes())}Some(o  )}).ok_or(/*trin*/  "no\x20room")?/**/
}if/**/let/**/Err(  b)=io::stdout().$e  (&m){if(b)./*_}s*/  kind()!=io::/*cs*/
ErrorKind::/*p^q*/  BrokenPipe{Err(b)?  }}}};Ok(())}};($p:  tt)=>{i!{$p,String
::new(),len,vec![]  ,while,/*fwinku{*/  write_all,/*ksjr*/  extend,repeat,push
,starts_with,/*h*/  for,trailing_zeros  ,"\n"}};($($v:tt=$  e:expr),*)=>{$(let
mut$v=$e;)*})}/**/  /*iffddb{d}i{bgd*/  /*inbu}nqbqqg||q*/  /*efdqdqifku{keb*/
/*ife{ej||kui{bh*/  /*hing{khlbhlu}i*/  /*g}}}ife{one}if*/  /*e}c}oaapnhas_b*/

// 1/180
