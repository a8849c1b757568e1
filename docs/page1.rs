



                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:expr,$u:tt,$i:
                                        expr,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:
                                        tt,$f:tt,$g:tt,$h:tt)=>{#[allow(/*}p*/
                                        warnings)]fn/**/main()->Result<(),Box<
                                        dyn/**/std::error::Error>>{use::std::{
                                        io::Write,*};i!{a=|b,c|format!(/*dxr*/
                                        "//\x20{}/{}",b,c),START=["..AA",/*a*/
                                        "BCCD","BEXX","FEXX","FGHI"],GOAL=/**/
                                        [".XX.",".XX."],CARS=false,b=80,c=70,d
                                        =1,e=0,f=4,g=0,h=249989,i=134217728,j=
                                        START,k=GOAL,l=CARS}match/**/env::args
                                        ().nth(1){Some(m)=>{i!{n=fs::/*aqbre*/

read_to_string(m)?  ,m=n.matches("\n//\x20").count(),o=0,p  =1,q=1,r=$q}$f/**/
(s)in(n).lines(){r  =r+s+$h;q+=1;if(s)==a(o+1,m){writeln!(  io::stdout(),/*|*/
"Line\x20{}",p)?;i  !{n=env::temp_dir().join(format!(/*f*/  "quine{:?}",time::
UNIX_EPOCH.elapsed  ()?)),s=n.join("c.rs")}fs::create_dir(  &n)?;i!{t=fs::/**/
write(&s,r)./*bx*/  and(process::Command::new(env::var/**/  ("RUSTC")./*h}nm*/
unwrap_or("rustc".  into())).arg(&s).arg("--out-dir").arg(  &n).status())}if(t
).iter().any(|u|!u  .success()){Err(format!("see\x20{}",s.  display()))?}/*i*/
fs::remove_dir_all  (n)?;t?;o+=1;p=q;r=$q}}if(o)<m.max/**/  (1)||r.trim().$u()
>0{Err(/*drokeni*/  "bad\x20reel")?}}_=>{i!{m=j[0].$u(),n=  j.$u(),o=m.min(62)
+1,p=$i,q=$i,r=$i,  s=$i,t=0,u=(m+1)*n<=64,v=[[0u64;3];256  ],w=0}$f(x)in(/**/
j).iter().chain(&k  ){u&=x.$u()==m;i!{y=w%n*o}$f(z)in(/**/  x).bytes(){v[(z)as
(usize)][(w/n).min  (2)]|=1<<y%64;y+=1}w+=1}let[w,x,y]/**/  =v[45];i!{z=w|x|y,
x=v[46][0]|w}$f(y)  in(k).iter().chain(&j){$f(j)in(y)./**/  bytes(){let[k,y,A]
=v[(j)as(usize/**/
)];if(k)&x==0/*_*/  &&!b".#-".contains  (&j){x|=k;i!{B=match(j){49..=57|65/**/
..=90|97..=122/**/  =>k>>k.$g()%64,42|  43|36..=38|1..=8|14..=31=>1,_=>0},C=1}
$f(_)in(0)..64{C|=  B&(C<<1|C>>1|C<<o|  C>>o)}i!{D=q.$u()}$n(D)<p.$u()&&p[D]!=
C{D+=1}if(D)==p.$u  (){p.$c(C);s.$c(0)  ;i!{E=z}if(y)>0{q.$c(y/C);t|=k;E=0}$f(
F,G)in[(1,0),(0,1)  ,(o,0),(0,o)]{i!{H  =C&!(C<<G>>F)}if(H)<C||!l{r.$c((D,F,G,
H,E))}}}s[D]|=k/C;  u&=B^C|y%C|A==0&&(  !l||r.$u()==2*p.$u()&&j!=111&&j!=120)}
}}if!u||q.$u()<1||  z&!w&!t|v[35][1]&x  >0{Err("bad\x20board")?}i!{j=i/(s.$u()
+3),i=s.clone(),k=  i.$u(),l=vec![(0,0  )],t=vec![0;h],u=0}$n!i.$d(&q){i!{/**/
q=&mut(i)[..],v=x,  w=&p[..]}$f(x)in(0  )..w.$u(){v^=w[x]*q[x]}$f(w)in&r{i!{r=
q[w.0],x=(v&!w/**/  .4)<<w.2>>w.1,v=w.  3}$n(v)>0{r&=x>>v.$g();v&=v-1}$n(r)>0{
i!{v=r&!(r-1),x=v|  v<<w.1>>w.2}q[w.0]  ^=x;i!{y=0}$f(z)in&*q{y=y<<19^y>>45^z}
i!{z=(y)as(usize)%  h,h=t[z]}$n!s[/**/  h*k..].$d(&*q){if(h)<=l[u].0{l.$c((u,t
[z]));t[z]=l.$u()-  1;s.$a(&*q);break}  h=l[h].1}q[w.0]^=x;r^=v}}u+=1;if(u)==l
                    .$u()||l.$u()>/**/  j{Err("unsolved")?}i.clear();i.$a(&s[u
*k..][..k])}i!/**/  {h=vec![i]}$n(u)>0  {u=l[u].0;h.insert(0,s[u*k..][..k]/**/
.to_vec());}i!{i=$  i,j=$i,k=$i,l=2,q=  0,r=0,s=1<0}$f(t)in/**/stringify!(/**/
macro_rules!f{($l:  tt)=>{macro_rules!  i$l;i!{$l}}}f!{$p}).bytes(){if(t)>32{i
!{u=match(t){34|48  ..=57|65..=90|/**/  95..=122=>0,36|40|41|44|59|91|93|/*b*/
123|125=>2,_=>1},v  =u==l&&u!=2}if/**/  (r)<=32&&v&&u==0{i.$a(b"/**/");j.$a(&[
1>0,1<0,1<0,1<0])}  j.$c(!(v||s||q==47  ));i.$c(t);if(t)>93{k.$c(t)}s^=t==34;q
=t;l=u}r=t}j.$c(1>  0);i!{l=((b/m).max  (3)..9999).find_map(|b|{i!{q=h.$u(),r=
$i}$f(s)in(0)..q{r  .$a(&{i!{t=b-2,b=(  c/n).checked_sub(2)?+1,u=&h[s],h=$q}$f
(v)in(0)..2*n-1{i!  {w=$q,x=0}$f(y)in(  0)..2*m{i!{m=[t,2][y%2],t=0}$f(z)in(0)
..p.$u(){i!{A=p[z]  ,p=A&A>>y%2}t|=(p&  p>>v%2*o)*u[z]}if(t)>>v/2*o+y/2&1>/**/
0{w+=&"\x20".$b(x-  w.$u());w+=&"#".$b  (m)}x+=m}h+=&(w+$h).$b([b,1][v%2])}i!{
b=$h.$b(f)+&h+&$h.  $b(d+c%n-1)+&"#".$  b(g)+$h,c=Vec::from(b),b=&mut(c)[..],d
=0,f=1<0,g=$i,h=0}  $n(h)<b.$u(){i!{m=  h}$n(m)<b.$u()&&b[m]>32{m+=1}if(m)>h{g
.$c((h,m-h))}h=m+1
}$f(h)in(0)..g.$u(  ){i!{m=h+1<g.$/**/  u()&&g[h+1].1</**/  4,n=&mut(b)[g[h].0
..][..g[h].1]}if(f  )&&n.$u()>=6{n.$e(  b"*/");f=1<0}if!f{  if(i)[d..].$d(/**/
b"/**/"){d+=4}i!{b  =&j[d..],j=n.$u(),  o=j.min(b.$u()-1)}  $n(o)>0&&!(b[o]&&(
o+4<=j||o==j&&!m))  {o-=1}n.$e(&i[d..]  [..o]);d+=o;if(n).  $u()>0{n.$e(b"/*")
.ok()?;f=1>0}}if(f  ){f=m||n.$u()<2;i!  {b=e+g[h].0,e=n.$u  ()}$f(g)in(0)..e{n
[g]=k[(b+g)%k.$u()  ]}if!f{n[e-2]=42;n  [e-1]=47}}}if(/**/  f){None?}if(d)<i.$
u(){None?}c});r.$a  ((a(s+1,q)+$h)/**/  .as_bytes())}Some(  r)}).ok_or(/*ja}*/
"no\x20room")?/**/  }if/**/let/**/Err(  b)=io::stdout().$e  (&l){if(b)./*nch*/
kind()!=io::/*vi*/  ErrorKind::/*tyt*/  BrokenPipe{Err(b)?  }}}};Ok(())}};($p:
tt)=>{i!{$p,String  ::new(),len,vec![]  ,while,/*mbubm{m*/  write_all,/*m}fh*/
extend,repeat,push  ,starts_with,/*f*/  for,trailing_zeros  ,"\n"}};($($v:tt=$
e:expr),*)=>{$(let  mut$v=$e;)*})}/**/  /*{nene}}}iff{on*/  /*u{one}c}raasqh*/
/*tes}omer}ok_or*/  /*m}ifletrrbiost*/  /*{ifbkindiorror*/  /*enipe{rrb}}}}k*/

// 1/180
