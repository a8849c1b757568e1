                   #/**/              [/**/
                  /*]&&*/           /*,i)i*/
                 allow/**/          (/*l{f*/
                  warnings          )]fn/**/
                  main(/**/        )->/*?*/
                   Result<(        ),&/*a*/
                   /*.byte*/       /*U=25*/
                    'static/*n*/  str>{type
                  U=usize;macro_rules!i{($
               ($v:tt$(:$t:ty)?=$e:expr),*
             )=>{$(let/**/mut$v$(:$t)?=$e;)
            *}}/*us*/ use::std::{hash::/*t*/
           /*=46{*/     BuildHasher,hash/*z*/
    ::/*)in&d.1{fo*/   RandomState};fn/**/a(d
  :&mut/**/u64,e:U)->U{i!{f=*d}*d=(f+1)*48271%
2147483647;*(d)as(U)%e}fn/**/b(d:&(Vec<u8>,Vec
<(String,isize,isize)>,[isize;8]),e:&[u8],/**/
f:isize)->bool{for(g)in&d.1{for(h,i)in(g.0/**/
 ).bytes().zip(0..){i!{j=|&k:&isize|c(e,&g.0,f
  -i*k,k)}if(h)==e[(f)as(U)]&&(d.2).iter().any
      (/**/        j){return(1)>0}}}1<0}fn/**/
                   c(d:&[u8],e:&str,f:isize,g:
                   isize)->bool{e.bytes().zip(
                   0..).all(|(e,h)|d.get((f+h*
                   g)as(U))==Some(&e))}i!{/**/
                   d:String=std::stringify/**/
                   !(abs,dyn,for,len,let,/*i*/
                   map,max,mod,mut,pop,pub,ref
                   ,sum,use,zip,drop,else,enum
                   ,find,fold,impl,iter,/*:V*/
                   join,keys,lock,loop,move/**/
                   ,next,peek,push,read,/*(j)*/
                   self,skip,sort,sqrt,swap/**/                                                           ,take
                   ,trim,true,type,async,await,                                                        break,/**/
                   bytes,chain,chars,clamp,clear,clone,const,count,crate,cycle,dedup,/*]=e*/        drain,/*.2}i*/
                   entry,false,flush,lines,match,parse,sleep,spawn,split,super,trait,union,where ,while,write,/**/
                    append,borrow,chunks,concat,expect,extend,extern,filter,insert,remove,repeat,retain,return,/**/
                    static,struct,unsafe,unwrap,values,collect,flatten,inspect,replace,reverse,windows,contains,/**/
                    continue,truncate,enumerate).into(),e:U=25,f:U=20,g:U=15,h:u64=match/**/std::env::args().nth(1){
                    Some(i)=>i.parse().or(Err("not\x20a\x20seed"))?,None=>RandomState::new().hash_one/**/   (0)>>32}}
                    eprintln!("Seed:\x20{}",h);i!{i=d.split(",").map(|d|d.trim()).collect(),d:Vec<&str>=i,   i=(||{i!
                    {j=&mut(h%2147483647),h=(f)as(isize)+1,k=([vec![46;f],vec![10]].concat().repeat(g),vec!    [],[
                    1,-1,h,-h,h+1,-h-1,h-1,1-h]),h=d.len().min(4*e)}for(_)in(0)..h{i!{l=d.len()+(k.1)./*)=*/
                    len()<=e,m=if(l){d.len()-1}else{a(j,d.len())},l=d.remove(m),d=5000/**/.min(500000/h),h=&
                    mut*j}for(m)in(0)..d{i!{d=a(h,(k.0).len())as(isize),n=k.2[a(h,8)],h=({i!{o:String=l.into(
                    )}o},d,n),d=(||{i!{n=1<0}for(o,p)in(h.0).bytes().zip(0..){i!{q=*(k.0).get((h.1+p*h.2)as(U
                   ))?}if(q)!=o&&q!=46{None?}n|=q==o}Some(n)})().is_some_and(|n|n||m>=99)}if!d{continue}/*g*/
                   if/**/let/**/Some(d)=(||{i!{m=(k.0).clone()}for(n,o)in(h.0).bytes().zip(0..){i!{p=h.1+o*h.
                    2}if(m)[(p)as(U)]==46{m[(p)as(U)]=n;if(b)(&k,&m,p){None?}}}Some(m)})(){i!{m=1+l.bytes/**/
                    ().eq(l.bytes().rev())as(U)}if(0..d.len()*8).filter(|n|c(&d,&*l,(n/8)as(isize),k.2[n%8]))
                    .count()==m{k.0=d;(k.1).push(h)}break}}if(k.1).len()==e{break}}i!{d=&mut(k),e=&mut*j/**/
                     ,h:Vec<u8>=(d.1).iter().flat_map(|j|(j.0).bytes()).collect()}h.first()?;for(j)in(0)..(d
                      .0).len(){if(d).0[j]==46{i!{l=(0..30).map(|_|h[a(e,h.len())])}l.chain(97..=122).find(
                       |&e|{d.0[j]=e;!b(d,&d.0,(j)as(isize))})?;}}(k.1).sort();Some(k)})().ok_or(/*f(k.1*/
                        "no\x20room")?}print!("{}",{let/**/mut/**/d=String::new();let(e)=(i.1).iter().map
                         (|h|(h.0).len()).max().unwrap_or(0)+2;for(h,j)in(i.0).chunks(f+1).enumerate(/**/
                         ){let/**/mut/**/k:String=j[..f].iter().flat_map(|&f|[(f)as(char),'\x20'])./*e(*/
                         collect();k+=if(h)==0{"\x20\x20\x20Find:"}else{"\x20\x20\x20"};for(f)in(i.1)/**/
                         .iter().skip(h.wrapping_sub(1)).step_by(g-1){k+=&format!("{:1$}",f.0,e)}d=d+/**/
                         k.trim_end()+"\n"}d});Ok(())}/*->bool{for(g)in&d.1{for(h,i)in(g*/  /*flatten,i*/
                         /*ain()->Re*/     /*,mod,mut,*/                   /*(h)==0{"\*/    /*ol{for(g)*/
                         /*,true,typ*/     /*rap,value*/                   /*(4e)}for(*/    /*low(warni*/
                         /*n()->Resu*/     /*utu64,e:U*/                   /*<(),&'sta*/    /*).min(4e)*/
                         /*merate(){*/     /*f].iter()*/                   /*().or(Err*/    /*;let(e)=(*/
                         /*ool{e.byt*/     /*(_)in(0).*/                   /*if(m)[(p)*/    /*ize)->boo*/
                         /*llect();k*/     /*+k.trim_e*/                   /*true,type*/    /*}}(k.1).s*/
                         /*().flat_m*/     /*0).clone(*/                   /*.concat()*/    /*lush,line*/
                         /*e)}for(_)*/     /*ear,clone*/                   /*inue}ifle*/    /*,vec[],[1*/
                         /*(i.1).ite*/     /*|=q==o}So*/                   /*.trim()).*/    /*_and(|n|n*/
                         /*er,insert*/     /*.enumerat*/                   /*=20,g:U=1*/    /*).count()*/
                         /*rn(1)>0}}*/     /*.bytes().*/                   /*_or("no\x*/    /*o}Some(n)*/
                         /*||{i{n=1<*/     /*000h),h=&*/                   /*){i{p=h.1*/    /*collect()*/
                       /*.step_by(g-*/  /*,h=(f)as(isi*/                 /*tinue}iflet*/  /*.2).iter().*/
                       /*join,keys,l*/  /*false,flush,*/                /*_)in(0)..h{i*/  /*s(char),'\x*/
                       /*e:U)->U{i{f*/  /*eat,retain,r*/                /*n())])}l.cha*/  /*epeat(g),ve*/
