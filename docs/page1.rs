



                                        macro_rules!q{($($t:tt)*)=>{$($t)*/**/
                                        const/**/Q:&str=stringify!({$($t)*});}
                                        }q!{#[allow(warnings)]fn/**/main()/**/
                                        ->Result<(),Box<dyn/**/std::error/*[*/
                                        ::Error>>{type/**/U=usize;macro_rules!
                                        l{($($p:tt$(:$t:ty)?=$e:expr),*)=>/**/
                                        {$(let/**/mut$p$(:$t)?=$e;)*}}use/*c*/
                                        std::{env,fs,io,io::Write,process}/**/
                                        ;fn/**/a(b:U,c:U)->String{format!(/**/
                                        "//\x20{}/{}",b,c)}l!{b:&str=&(/*:&s*/
                                        stringify!(macro_rules!q{($($t:tt)*)=>
                                        {$($t)*const/**/Q:&str=stringify!({$($
                                        t)*});}}q!).to_owned()+Q),c:Vec<u64>=[

99,3,33,1].into(),  d:Vec<u64>=[2].into(),e:u64=16236015,f  :U=4,g:U=5,h:U=5,i
:U=9973,j:U=18,k:U  =13,l:U=1,m:u64=0,n:Vec<u64>=[4096,68,  34848,14680320/**/
].into(),o=vec![]}  for(p)in(0)..c.len(){l!{q=c[p]}for(r,s  )in[(1,0),(0,1),(h
,0),(0,h)]{l!{/**/  t=q&!(q<<s>>r)}o.push((p,r,s,t,e))/**/  }}match/**/env/**/
::args().nth(1/**/  ){Some(e)=>{l!{p:String=fs::/*}for(A*/  read_to_string(e)?
,e=p.lines()./*u*/  filter(|q|q.starts_with("//\x20"))/**/  .count(),q:U=0,r=1
,s=String::new/**/  ()}for(t)in(p).lines(){s=s+t+"\n";if(t  )==a(q+1,e){/*]=*/
println!(/*:read*/  "Line\x20{}",r);r+=s.lines().count();l  !{p=env::temp_dir(
).join(format!/**/  ("quine{}",process::id())),r=p./*(l)*/  join("c.rs")}/*_*/
fs::create_dir(&p)  ?;l!{t=fs::write(&r,s).and(process/**/  ::Command::new/**/
("rustc").arg(/**/  "c.rs").current_dir(&p).status())}if(t  ).as_ref()./*s()*/
is_ok_and(|u|!/**/  u.success()){Err(format!("see\x20{}",r  .display()))?;/**/
}fs::/*(t)==a(q+*/  remove_dir_all(p)?;t?;q+=1;s=/*k].0.*/  String::new()}}if(
q)<e.max(1)||!/**/
s.trim_end()./*<*/  is_empty(){Err/**/  ("bad\x20reel")?;}},None=>{l!{e:Vec<u8
>=||->Option</*=*/  Vec<u8>>{l!{p=&o,o  =n.clone(),n=!0usize,q=o.clone(),r/**/
=q.len(),s=vec/**/  ![(0usize,0usize)]  ,t:Vec<U>=vec![0;i],u:U=0}while!q./**/
starts_with(&d){l!  {d=&c[..],v:&/*.*/  mut[u64]=&mut(q),w:u64=0}for(x)in(0)..
d.len(){w|=d[x]*v[  x]}for(d)in(p){l!{  p=v[d.0]&{l!{x=(d.4&!w)<<d.2>>d.1,/**/
w:u64=!0,y=d.3/**/  }while(y)>0{w&=x>>  y.trailing_zeros();y&=y-1}w}}while(p)>
0{l!{w=p&!(p-1),x=  w|w<<d.1>>d.2}v[d.  0]^=x;l!{y:&[u64]=v,z:u64=0}for(A)in(y
){z=z<<19^z>>45^A}  l!{A=(z%(i)as(u64)  )as(U),i=t[A]}if!{l!{z=i,B=s[u].0,C=|D
:U|o[D*r..]./*}l*/  starts_with(y)/**/  }while(z)>B&&!C(z){z=s[z].1}z>B||z/**/
==B&&C(z)}{t[A]=s.  len();s.push((u,i)  );o.extend(y)}v[d.0]^=x;p^=w}}u+=1;if(
u)==s.len()||s.len  ()>n{return(None)}  q.clear();q.extend(&o[u*r..][..r])}l!{
d=u,i=vec![]}loop{  i.insert(0,o[d*r..  ][..r].to_vec());if(d)==0{break}d=s[d]
.0}l!{d:Vec<u8/**/  >=vec![],n:Vec/**/  <bool>=vec![],o:Vec<u8>=vec![],p=2u8,q
                    =1<0,r=1<0,s=1/**/  <0}for(t)in(b).bytes(){if(t)>32{l!/**/
{b=match(t){34/**/  |48..=57|65..=/**/  90|95|97..=122=>0u8,40|41|44|59|91|93|
123|125=>2,_=>1},u  =b==p&&b!=2}if/**/  (r)&&u&&b==0{d.extend(b"/**/");n./*2*/
extend([1>0,1<0,1<  0,1<0])}n.push(!(u  ||s||q));d.push(t);if!b"*/!".contains(
&t){o.push(t)}s^=t  ==34;q=t==47;p=b}r  =t<=32}n.push(1>0);l!{b=i.len(),p:Vec<
u8>=vec![]}for/**/  (q)in(0)..b{p./**/  extend({l!{r="\n\n\n\n".to_owned()+&{l
!{s:&[u64]=&i[q],i  =String::new()}for  (t)in(0)..2*g-1{l!{g=String::new()}for
(u)in(0)..2*f-1{l!  {f=if(0..s.len()).  any(|v|{l!{w=c[v],c=w&w>>u%2,w=c&c>>t%
2*h}w*s[v]>>t/2*h+  u/2&1>0}){"#"}else  {"\x20"}}g+=&f.repeat([j,2][u%2])}i+=&
format!("{}\n"/**/  ,g.trim_end())/**/  .repeat([k,1][t%2])}i}+&"\n".repeat(l)
,c=Vec::from(r)}({  l!{f=&mut(c)[..],g  :U=0,h=m,i=1<0,j=&{l!{k=vec![],l:U/**/
=0}while(l)<f.len(  ){l!{m=l}while(m)<  f.len()&&f[m]>32{m+=1}if(m)>l{k.push((
l,m-l))}l=m+1}/**/  k}[..]}for(k)in(0)  ..j.len(){l!{l=k+1<j.len()&&j[k+1].1<4
,m=&mut(f)[j[k/**/  ].0..][..j[k]./**/  1]}if(i)&&m.len()>=6{m.write_all(b"*/"
).ok()?;i=1<0}if!i
{if(d)[g..]./*re*/  starts_with(/*e;*/  b"/**/"){g+=4}l!{f  =&n[g..],j=m.len()
,k=j.min(f.len()-1  )}while(k)>0&&!(f[  k]&&(k+4<=j||k/**/  ==j&&!l)){k-=1/**/
}m.write_all(&/**/  d[g..][..k]).ok()?  ;g+=k;if!m./*1;s*/  is_empty(){m./*8*/
write_all(/*,Non*/  b"/*").ok()?;i=1>0  }}if(i){h=(h+1/**/  )*48271%2147483647
;i=l||m.len()<2;l!  {f=&o[..],j=(h)as(  U),h=m.len()}for(k  )in(0)..h{m[k]=f[(
j+k)%f.len()]}if!i  {m[h-2]=42;m[h-1]=  47}}}(!i)./*;}}}*/  then_some(g)?}==d.
len()).then_some(c  )?});p.extend(/**/  Vec::from(a(q+1,b)  +"\n"))}Some(p)}()
.ok_or("full")?}if  let/**/Err(b)=io::  stdout().write_all  (&e){if(b)./*n")*/
kind()!=io::/*=1*/  ErrorKind::/*..]*/  BrokenPipe{Err(b)?  ;}}}};Ok(())}}/**/
/*("bad\x20reel"*/  /*}}matchenv::ar*/  /*4))as(U),i=t[A*/  /*.],j=(h)as(U),*/
/*ing::new()}for*/  /*s::read_to_str*/  /*p)?;l{t=fs::wr*/  /*e(g)?}==d.len(*/
/*ng{format("\x2*/  /*if(0..s.len())*/  /*th("\x20")).co*/  /*()&&f[m]>32{m+*/
/*#[allow(warnin*/  /*)48271%2147483*/  /*9^z>>45^A}l{A=*/  /*or(q)in(0)..b{*/

// 1/180
