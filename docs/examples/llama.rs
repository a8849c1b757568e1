                   #/**/              [/**/
                  /*]&&*/           /*,i)i*/
                 allow/**/          (/*l{f*/
                  warnings          )]fn/**/
                  main(/**/        )->Result
                   <(),/**/        &'static
                   str>{type       U=usize;
                    macro_rules!i {($($v:tt
                  $(:$t:ty)?=$e:expr),*)=>
               {$(let/**/mut$v$(:$t)?=$e;)
             *}}use::std::{hash::/*ap,tak*/
            BuildHasher,hash::/*ek,push,re*/
           /*d;(k*/     RandomState};fn/**/a(
   d:&mut/**/u64,e:U   )->U{i!{f=*d}*d=(f+/**/
 1)*48271%2147483647;*(d)as(U)%e}fn/**/b(d/**/
:&(Vec<u8>,Vec<(String,isize,isize)>,[isize;8]
),e:&[u8],f:isize)->bool{for(g)in&d.1{for(h,i)
in(g.0).bytes().zip(0..){i!{j=|&k:&isize|c(e,&
 g.0,f-i*k,k)}if(h)==e[(f)as(U)]&&(d.2).iter()
  .any(j){return(1)>0}}}1<0}fn/**/c(d:&[u8/**/
      ],e/**/      :&str,f:isize,g:isize)/*t*/
                   ->bool{e.bytes().zip(0/*(*/
                   ..).all(|(e,h)|d.get((f+h*g
                   )as(U))==Some(&e))}i!{d/**/
                   :String=std::stringify!(abs
                   ,dyn,for,len,let,map,/*(1*/
                   max,mod,mut,pop,pub,ref,sum
                   ,use,zip,drop,else,enum/**/
                   ,find,fold,impl,iter,/*).*/
                   join,keys,lock,loop,/*0Fi*/
                   move,next,peek,push,read/**/
                   ,self,skip,sort,sqrt,/*e:U*/
                   swap,take,trim,true,type/**/                                                           ,async
                   ,await,break,bytes,chain/**/                                                        ,chars/**/
                   ,clamp,clear,clone,const,count,crate,cycle,dedup,drain,entry,false,flush,        lines,/*-h-1*/
                   match,parse,sleep,spawn,split,super,trait,union,where,while,write,append,/**/ borrow,chunks/**/
                    ,concat,expect,extend,extern,filter,insert,remove,repeat,retain,return,static,struct,unsafe/**/
                    ,unwrap,values,collect,flatten,inspect,replace,reverse,windows,contains,continue,truncate,/*So*/
                    enumerate).into(),e:U=25,f:U=20,g:U=15,h:u64=match/**/std::env::args().nth(1){Some(i)=>i.parse().
                    or(Err("not\x20a\x20seed"))?,None=>RandomState::new().hash_one(0)>>32}}eprintln!(/**/   /*t("{}*/
                    "Seed:\x20{}",h);i!{i=d.split(",").map(|d|d.trim()).collect(),d:Vec<&str>=i,i=(||{i!{j   =&mut(h%
                    2147483647),h=(f)as(isize)+1,k=([vec![46;f],vec![10]].concat().repeat(g),vec![],[1,-1,h   ,-h,h
                    +1,-h-1,h-1,1-h]),h=d.len().min(4*e)}for(_)in(0)..h{i!{l=d.len()+(k.1).len()<=e,m=if(l){
                    d.len()-1}else{a(j,d.len())},l=d.remove(m),d=5000/**/.min(500000/h),h=&mut*j}for(m)in(0)
                    ..d{i!{d=a(h,(k.0).len())as(isize),n=k.2[a(h,8)],h=({i!{o:String=l.into()}o},d,n),d=(||{i
                   !{n=1<0}for(o,p)in(h.0).bytes().zip(0..){i!{q=*(k.0).get((h.1+p*h.2)as(U))?}if(q)!=o&&/**/
                   q!=46{None?}n|=q==o}Some(n)})().is_some_and(|n|n||m>=99)}if!d{continue}if/**/let/**/Some(d
                   )=(||{i!{m=(k.0).clone()}for(n,o)in(h.0).bytes().zip(0..){i!{p=h.1+o*h.2}if(m)[(p)as(U)]==
                   46{m[(p)as(U)]=n;if(b)(&k,&m,p){None?}}}Some(m)})(){i!{m=1+l.bytes().eq(l.bytes().rev())as
                    (U)}if(0..d.len()*8).filter(|n|c(&d,&*l,(n/8)as(isize),k.2[n%8])).count()==m{k.0=d;(k.1).
                    push(h)}break}}if(k.1).len()==e{break}}i!{d=&mut(k),e=&mut*j,h:Vec<u8>=(d.1).iter()./**/
                     flat_map(|j|(j.0).bytes()).collect()}h.first()?;for(j)in(0)..(d.0).len(){if(d).0[j]==46
                      {i!{l=(0..30).map(|_|h[a(e,h.len())])}l.chain(97..=122).find(|&e|{d.0[j]=e;!b(d,&d.0,
                       (j)as(isize))})?;}}(k.1).sort();Some(k)})().ok_or("no\x20room")?}print!("{}",{/*f*/
                        let/**/mut/**/d=String::new();let(e)=(i.1).iter().map(|h|(h.0).len()).max()./*l*/
                         unwrap_or(0)+2;for(h,j)in(i.0).chunks(f+1).enumerate(){let/**/mut/**/k:String=j[
                         ..f].iter().flat_map(|&f|[(f)as(char),'\x20']).collect();k+=if(h)==0{/*,h+1,-h*/
                         "\x20\x20\x20Find:"}else{"\x20\x20\x20"};for(f)in(i.1).iter().skip(h./*0[j]=e;*/
                         wrapping_sub(1)).step_by(g-1){k+=&format!("{:1$}",f.0,e)}d=d+k.trim_end()+"\n"}d
                         });Ok(())}/*e))})?;}}(k.1).sort();Some(k)})().ok_or("no\x20room"*/ /*6{None?}n*/
                         /*lect();k+*/     /*lace,reve*/                   /*const,cou*/    /*kip,sort,*/
                         /*low(warni*/     /*\x20"};fo*/                   /*){i{q=(k.*/    /*i{o:Strin*/
                         /*(h,(k.0).*/     /*ings)]fnm*/                   /*)in(0)..h*/    /*ollect()}*/
                         /*0..){i{j=*/     /*1$}",f.0,*/                   /*in(0)..h{*/    /*97..=122)*/
                         /*rate(){le*/     /*apping_su*/                   /*ldHasher,*/    /*)in(0)..(*/
                         /*e(m),d=50*/     /*rmat("{:1*/                   /*+2;for(h,*/    /*continue}*/
                         /*lect()}h.*/     /*)},l=d.re*/                   /*;Some(k)}*/    /*icstr>{ty*/
                         /*en()==e{b*/     /*7;(d)as(U*/                   /*,match,pa*/    /*join,keys*/
                         /*se::std::*/     /*)>0}}}1<0*/                   /*f.0,e)}d=*/    /*20\x20Fin*/
                         /*}1<0}fnc(*/     /*typeU=usi*/                   /*)?=$e:exp*/    /*|{i{n=1<0*/
                         /*d,fold,im*/     /*:Vec<&str*/                   /*ion,where*/    /*e:expr),)*/
                         /*=1<0}for(*/     /*,concat,e*/                   /*n()<=e,m=*/    /*else{a(j,*/
                       /*{d=a(h,(k.0*/  /*=>i.parse().*/                 /*skip,sort,s*/  /*s,concat,ex*/
                       /*wrap,values*/  /*ect()}h.firs*/                /*.collect();k*/  /*|[(f)as(cha*/
                       /*().rev())as*/  /*union,where,*/                /*,impl,iter,j*/  /*a(d:&mutu64*/
