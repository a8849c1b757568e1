



                                        macro_rules!f{($l:tt)=>{macro_rules!i$
                                        l;i!{$l}}}f!{(($p:tt,$q:tt,$u:tt,$i:tt
                                        ,$n:tt,$e:tt,$a:tt,$b:tt,$c:tt,$d:tt,$
                                        f:tt)=>{#[allow(warnings)]fn/**/main()
                                        ->Result<(),Box<dyn/**/std::error/*,*/
                                        ::Error>>{type/**/U=usize;use/**/std::
                                        {env,fs,io,io::Write,$f,time};fn/**/a(
                                        b:U,c:U)->$a{$b!("//\x20{}/{}",b,c)}i!
                                        {b:Vec<u64>=[99,3,33,1].into(),c:/*l*/
                                        Vec<u64>=[2].into(),d:u64=16236015,e:U
                                        =4,f:U=5,g:U=5,h:U=9973,i:U=18,j:U=13,
                                        k:U=1,l:u64=0,m:Vec<u64>=[4096,68,/**/
                                        34848,14680320].into(),n=vec![]}$d/**/

(o)in(0)..b.$n(){i  !{p=b[o]}$d(q,r)in[(1,0),(0,1),(g,0),(  0,g)]{n.$c((o,q,r,
p&!(p<<r>>q),d))}}  match/**/env::args().nth(1){Some(d)=>{  i!{o=fs::/*).fil*/
read_to_string(d)?  ,d=o.lines().filter(|p|p.$u("//\x20"))  .count(),p:U=0,q=1
,r=$a::new()}$d(s)  in(o).lines(){r=r+s+"\n";if(s)==a(p+1,  d){if/**/io::/*t*/
stdout().$q($b/**/  !("Line\x20{}\n",q).as_bytes()).is_err  (){$f::exit(141);}
q+=r.lines().count  ();i!{o=env::temp_dir().join($b!(/*j*/  "quine{:?}",time::
UNIX_EPOCH.elapsed  ()?)),q=o.join("c.rs")}fs::create_dir(  &o)?;i!{s=fs::/**/
write(&q,r).and($f  ::Command::new("rustc").arg("c.rs"/**/  ).current_dir(&o).
status())}if(s/**/  ).as_ref().is_ok_and(|t|!t.success()){  Err($b!(/*h+&"\n*/
"see\x20{}",q./**/  display()))?;}fs::remove_dir_all(o)?;s  ?;p+=1;r=$a::new()
}}if(p)<d.max(/**/  1)||!r.trim_end().is_empty(){Err(/*_*/  "bad\x20reel")?;}}
None=>{i!{d=(||{i!  {o=m.clone(),m=o.clone(),p=o,o=m.$n(),  q=vec![(0,0)],/**/
r=vec![0;h],s:U=0}  $e!m.$u(&c){i!{c=&b[..],t=&mut(m)[..],  u:u64=0}$d(v)in(0)
..c.$n(){u|=c[v]*t
[v]}$d(c)in&n{i!{n  =t[c.0]&{i!{v=(c.4  &!u)<<c.2>>c.1,u:u64=!0,w=c.3}$e(w)>0{
u&=v>>w./*z(w)){*/  trailing_zeros();w  &=w-1}u}}$e(n)>0{i!{u=n&!(n-1),v=u|u<<
c.1>>c.2}t[c.0]^=v  ;i!{w:u64=0}$d/**/  (x)in&*t{w=w<<19^w>>45^x}i!{x=(w%(h)as
(u64))as(U),h=r[x]  ,w=h,y=q[s].0,z=|A  :U|p[A*o..].$u(&*t)}$e(w)>y&&!z(w){w=q
[w].1}if!(w>y||w==  y&&z(w)){r[x]=q.$n  ();q.$c((s,h));p.$i(&*t)}t[c.0]^=v;n^=
u}}s+=1;if(s)==q.$  n()||q.$n()>!0/**/  {return(None)}m.clear();m.$i(&p[s*o..]
[..o])}i!{c=s,/**/  h=vec![]}loop{/**/  h.insert(0,p[c*o..][..o].to_vec());if(
c)==0{break}c=q[c]  .0}i!{c=vec![]/**/  ,m=vec![],n=vec![],o=2,p=1<0,q=1<0,r=1
<0}$d(s)in/*writ*/  stringify!(/*=o,*/  macro_rules!f{($l:tt)=>{macro_rules!i$
l;i!{$l}}}f!{$p}).  bytes(){if(s)>32{i  !{t=match(s){34|48..=57|65..=90|95/**/
|97..=122=>0,40|41  |44|59|91|93|/*)*/  123|125=>2,_=>1},u=t==o&&t!=2}if(q)&&u
&&t==0{c.$i(/*{i*/  b"/**/");m.$i([1>0  ,1<0,1<0,1<0])}m.$c(!(u||r||p));c.$c(s
);if!b"*/!"./*))*/  contains(&s){n.$c(  s)}r^=s==34;p=s==47;o=t}q=s<=32}m.$c(1
                    >0);i!{o=h.$n(),p:  Vec<u8>=vec![]}$d(q)in(0)..o{p.$i({i!{
r=&h[q],h=$a::new(  )}$d(s)in(0)..2*f-  1{i!{f=$a::new()}$d(t)in(0)..2*e-1{i!{
e=if(0..r.$n()/**/  ).any(|u|{i!{v=b[u  ],b=v&v>>t%2}(b&b>>s%2*g)*r[u]>>s/2*g+
t/2&1>0}){"#"}else  {"\x20"}}f+=&e/**/  .repeat([i,2][t%2])}h+=&$b!("{}\n"/**/
,f.trim_end())/**/  .repeat([j,1][s%2]  )}i!{b="\n\n\n\n".to_owned()+&h+&"\n".
repeat(k),e=/*),*/  Vec::from(b),b/**/  =&mut(e)[..],f=0,g=l,h=1<0,i=vec![],j:
U=0}$e(j)<b.$n(){i  !{k=j}$e(k)<b.$n()  &&b[k]>32{k+=1}if(k)>j{i.$c((j,k-j))}j
=k+1}i!{j=&i[..]}$  d(i)in(0)..j.$n(){  i!{k=i+1<j.$n()&&j[i+1].1<4,l=&mut(b)[
j[i].0..][..j[i].1  ]}if(h)&&l.$n()>=6  {l.$q(b"*/").ok()?;h=1<0}if!h{if(c/**/
)[f..].$u(b"/**/")  {f+=4}i!{b=&m[f..]  ,i=l.$n(),j=i.min(b.$n()-1)}$e(j)>0&&!
(b[j]&&(j+4<=i/**/  ||j==i&&!k)){j-=1}  l.$q(&c[f..][..j]).ok()?;f+=j;if!l/**/
.is_empty(){l/*o*/  .$q(b"/*").ok()?;h  =1>0}}if(h){g=(g+1)*48271%2147483647;h
=k||l.$n()<2;i/**/  !{b=&n[..],i=(g)as  (U),g=l.$n()}$d(j)in(0)..g{l[j]=b[(i+j
)%b.$n()]}if!h{l[g  -2]=42;l[g-1]=47}}  }((!h).then_some(f)?==c.$n())./*then*/
then_some(e)?}/**/
);p.$i(Vec::from(a  (q+1,o)+"\n"))/**/  }Some(p)})().ok_or  ("full")?}if/*=v*/
let/**/Err(b)=io::  stdout().$q(&d){if  (b).kind()!=io/**/  ::ErrorKind::/*f*/
BrokenPipe{Err(b)?  ;}}}};Ok(())}};($p  :tt)=>{i!{$p,/*.*/  write_all,/*{i{p*/
starts_with,extend  ,len,while,String,  format,push,/*p&*/  for,process}};($($
v:tt$(:$t:ty)?=$e:  expr),*)=>{$(/*r*/  let/**/mut$v$(:$t)  ?=$e;)*})}/*env:*/
/*][..o])}i{c=s,*/  /*ines().count()*/  /*8,34848,146803*/  /*$(letmut$v$(:$*/
/*n[(1,0),(0,1),*/  /*c(s);ifb"".con*/  /*m=o.clone(),p=*/  /*+"\n";if(s)==a*/
/*ngs)]fnmain()-*/  /*.c.$n(){u|=c[v*/  /*+"\n";if(s)==a*/  /*$a::new()}$d(s*/
/*(0,1),(g,0),(0*/  /*)]}ifh{l[g-2]=*/  /*){i{k=i+1<j.$n*/  /*emove_dir_all(*/
/*+4<=i||j==i&&k*/  /*cro_rulesf{($l*/  /*)}$e(w)>y&&z(w*/  /*).then_some(f)*/
/*(),j=i.min(b.$*/  /*>=vec[]}$d(q)i*/  /*s)>32{i{t=matc*/  /*{Some(d)=>{i{o*/
/*r(b)?;}}}};Ok(*/  /*{k=j}$e(k)<b.$*/  /*j]).ok()?;f+=j*/  /*cess}};($($v:t*/
/*tt)=>{#[allow(*/  /*l[j]=b[(i+j)%b*/  /*=o,o=m.$n(),q=*/  /*,u:u64=0}$d(v)*/

// 1/180
