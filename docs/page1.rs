



                                        macro_rules!q{($($t:tt)*)=>{$($t)*/**/
                                        const/**/Q:&str=stringify!({$($t)*});}
                                        }q!{#[allow(warnings)]fn/**/main()/**/
                                        ->Result<(),Box<dyn/**/std::error/*s*/
                                        ::Error>>{type/**/U=usize;macro_rules!
                                        l{($($p:tt$(:$t:ty)?=$e:expr),*)=>/**/
                                        {$(let/**/mut$p$(:$t)?=$e;)*}}use/*r*/
                                        std::{env,fs,io,io::Write,process}/**/
                                        ;fn/**/a(b:U,c:U)->String{format!(/**/
                                        "//\x20{}/{}",b,c)}l!{b:&str=&(/*ear*/
                                        stringify!(macro_rules!q{($($t:tt)*)=>
                                        {$($t)*const/**/Q:&str=stringify!({$($
                                        t)*});}}q!).to_owned()+Q),c:Vec<u64>=[

99,3,33,1].into(),  d:Vec<u64>=[2].into(),e:u64=16236015,f  :U=4,g:U=5,h:U=5,i
:U=9973,j:U=18,k:U  =13,l:U=1,m:u64=0,n:Vec<u64>=[4096,68,  34848,14680320/**/
].into(),o=vec![]}  for(p)in(0)..c.len(){l!{q=c[p]}for(r,s  )in[(1,0),(0,1),(h
,0),(0,h)]{l!{/**/  t=q&!(q<<s>>r)}o.push((p,r,s,t,e))/**/  }}match/**/env/**/
::args().nth(1/**/  ){Some(e)=>{l!{p:String=fs::/*(1){So*/  read_to_string(e)?
,e=p.lines()./*0*/  filter(|q|q.starts_with("//\x20"))/**/  .count(),q:U=0,r=1
,s=String::new/**/  ()}for(t)in(p).lines(){s=s+t+"\n";if(t  )==a(q+1,e){/*1}*/
println!(/*8,146*/  "Line\x20{}",r);r+=s.lines().count();l  !{p=env::temp_dir(
).join(format!/**/  ("quine{}",process::id())),r=p./*,r.*/  join("c.rs")}/*|*/
fs::create_dir(&p)  ?;l!{t=fs::write(&r,s).and(process/**/  ::Command::new/**/
("rustc").arg(/**/  "c.rs").current_dir(&p).status())}if(t  ).as_ref()./*me(*/
is_ok_and(|u|!/**/  u.success()){Err(format!("see\x20{}",r  .display()))?;/**/
}fs::/*}}q{#[all*/  remove_dir_all(p)?;t?;q+=1;s=/*s").c*/  String::new()}}if(
q)<e.max(1)||!/**/
s.trim_end()./*t*/  is_empty(){Err/**/  ("bad\x20reel")?;}},None=>{l!{e:Vec<u8
>=||->Option</*"*/  Vec<u8>>{l!{p=&o,o  =n.clone(),n=!0usize,q=o.clone(),r/**/
=q.len(),s=vec/**/  ![(0usize,0usize)]  ,t:Vec<U>=vec![0;i],u:U=0}while!q./**/
starts_with(&d){l!  {d:&mut[u64]=&mut(  q),v:u64=0}for(w)in(0)..c.len(){v|=c[w
]*d[w]}for(w)in(p)  {l!{p=d[w.0]&{l!{x  =(w.4&!v)<<w.2>>w.1,v:u64=!0,y=w.3/**/
}while(y)>0{v&=x>>  y.trailing_zeros()  ;y&=y-1}v}}while(p)>0{l!{v=p&!(p-1),x=
v|v<<w.1>>w.2}d[w.  0]^=x;l!{y:&[u64]=  d,z:u64=0}for(A)in(y){z=(z<<30^A)%/**/
(i)as(u64)}l!{i=(z  )as(U),z=t[i]}if!{  l!{A=z,B=s[u].0,C=|D:U|o[D*r..]./*w]*/
starts_with(y)/**/  }while(A)>B&&!C(A)  {A=s[A].1}A>B||A==B&&C(A)}{t[i]=s.len(
);s.push((u,z));o.  extend(y)}d[w.0]^=  x;p^=v}}u+=1;if(u)==s.len()||s.len()>n
{return(None)}/**/  q.clear();q.extend  (&o[u*r..][..r])}l!{d=vec![]}loop{/**/
d.insert(0,o[u*r..  ][..r].to_vec(/**/  ));if(u)==0{break}u=s[u].0}l!{i:Vec<u8
>=vec![],n:Vec/**/  <bool>=vec![],/**/  o:Vec<u8>=vec![],p=2u8,q=1<0,r=1<0,s=1
                    <0}for(t)in(b)/**/  .bytes(){if(t)>32{l!{b=match(t){34/**/
|48..=57|65..=/**/  90|95|97..=122/**/  =>0u8,40|41|44|59|91|93|123|125=>2,_=>
1},u=b==p&&b!=2}if  (r)&&u&&b==0{i/**/  .extend(b"/**/");n.extend([1>0,1<0,1<0
,1<0])}n.push(/**/  !(u||s||q));i.push  (t);if!b"*/!".contains(&t){o.push(t)}s
^=t==34;q=t==47;p=  b}r=t<=32}n.push(1  >0);l!{b=d.len(),p:Vec<u8>=vec![]}for(
q)in(0)..b{p./*1*/  extend({l!{r=/*l*/  "\n\n\n\n".to_owned()+&{l!{s:&[u64]=&d
[q],d=String::new(  )}for(t)in(0)..2*g  -1{l!{g=String::new()}for(u)in(0)..2*f
-1{l!{f=if(0../**/  s.len()).any(|v|{l  !{w=c[v],c=w&w>>u%2,w=c&c>>t%2*h}w*s[v
]>>t/2*h+u/2&1>0})  {"#"}else{"\x20"}}  g+=&f.repeat([j,2][u%2])}d+=&/*;i.pu*/
format!("{}\n"/**/  ,g.trim_end())/**/  .repeat([k,1][t%2])}d}+&"\n".repeat(l)
,c=Vec::from(r)}({  l!{d:U=0,f=m,g=1<0  ,h=&{l!{j=vec![],k:U=0}while(k)<c.len(
){l!{l:U=0}while(k  )+l<c.len()&&c[k+l  ]>32{l+=1}if(l)>0{j.push((k,l))}k+=l+1
}j}[..]}for(j)in(0  )..h.len(){l!{k=j+  1<h.len()&&h[j+1].1<4,l=&mut(c)[h[j].0
..][..h[j].1]}if(g  )&&l.len()>=6{/**/  l.write_all(b"*/").ok()?;g=1<0}if!g{if
(i)[d..]./*o,io:*/
starts_with(/*2{*/  b"/**/"){d+=4}l!{h  =&n[d..],j=l.len()  ,m=j.min(h.len()-1
)}while(m)>0&&!(h[  m]&&(m+4<=j||m/**/  ==j&&!k)){m-=1/**/  }l.write_all(&/**/
i[d..][..m]).ok()?  ;d+=m;if!l./*or(*/  is_empty(){l./*e*/  write_all(/*:Vec*/
b"/*").ok()?;g=1>0  }}if(g){f=(f+1/**/  )*48271%2147483647  ;g=k||l.len()<2;l!
{h=&o[..],j=(f)as(  U),f=l.len()}for(k  )in(0)..f{l[k]=h[(  j+k)%h.len()]}if!g
{l[f-2]=42;l[f-1]=  47}}}(!g)./*{p=e*/  then_some(d)?}==i.  len()).then_some(c
)?});p.extend(/**/  Vec::from(a(q+1,b)  +"\n"))}Some(p)}()  .ok_or("full")?}if
let/**/Err(b)=io::  stdout().write_all  (&e){if(b)./*t)c*/  kind()!=io::/*[]*/
ErrorKind::/*=&{*/  BrokenPipe{Err(b)?  ;}}}};Ok(())}}/**/  /*1].1<4,l=&mut(*/
/*].into(),o=vec*/  /*||m==j&&k)){m-*/  /*].into(),o=vec*/  /*||m==j&&k)){m-*/
/*arts_with("\x2*/  /*lesq{($($t:tt)*/  /*b"").ok()?;g=1*/  /*d_to_string(e)*/
/*im_end().is_em*/  /*h:U=5,i:U=9973*/  /*;g=k||l.len()<*/  /*0}ifg{if(i)[d.*/
/*,40|41|44|59|9*/  /*..].starts_wit*/  /*in(0)..f{l[k]=*/  /*fs::read_to_st*/

// 1/180
