# What the cleaner of names knows beside names.yaml and publishers.yaml. The rules do not read these.
version: 1
classes:
  particle_hint: {words: ["'t", abu, auf, av, dell, e, i, mac, st, und, 'y', аль, ван, де, дер, ди, фон, '’t']}
  name_suffix: {words: [4th, 2d, 3d]}
  # Suffixes only with their full stop.
  dotted_suffix: {words: [Jun, Sen]}
  generation_word: {words: [IV]}
  kinship_word: {words: [Junior]}
  digraph_initial: {words: [Ch, Chr, Cl, Fl, Fr, Gh, Jh, Kh, Ph, Sh, Th, Ts, Wm, Ya, Ye, Yo, Yu, Zh, Ал, Вл, Вяч, Дж]}
  patronymic_ending: {words: [вич, вна, ична]}
  # In capitals, these look like initials.
  short_surname:
    words: [
      Cho, Fu, Gao, Gu, Guo, Han, He, Ho, Hu, Kim, Ko, Lee, Li, Lin, Liu, Lu, Luo, Ma, Ng, Qi, Rey, Roy, Su,
      Sun, Wu, Xu, Yu, Zhu,
    ]
  iberian_surname:
    words: [
      Aguilar, Alonso, Blanco, Cabrera, Campos, Cano, Castillo, Castro, Cortés, Delgado, Diaz, Díaz, Flores,
      Fuentes, Garcia, García, Garrido, Gil, Guerrero, Herrera, Iglesias, Lozano, Marín, Medina, Mendoza,
      Molina, Morales, Moreno, Muñoz, Navarro, Ortega, Ortiz, Peña, Prieto, Ramos, Reyes, Rivera, Rojas,
      Romero, Rubio, Ruiz, Sanz, Serrano, Silva, Soto, Torres, Vargas, Vega,
    ]
  # Given names that are often surnames, and so say nothing of the order of a name.
  given_or_surname:
    words: [
      Gil, Alonso, Inez, Abel, Abraham, Adam, Ahmad, Ahmed, Albert, Albrecht, Alexander, Alexandre, Ali,
      Allan, Allen, Amin, Amos, Anand, Anders, Andre, André, Andrew, Andrés, Anthony, Anton, Antoine, Antonio,
      Armand, Arnaud, Arnold, Arthur, Ashley, Augustin, Barry, Basil, Benedict, Benjamin, Benoit, Benoît,
      Bernard, Bernhard, Berthold, Bertram, Bertrand, Blaise, Bradley, Brandon, Brent, Brett, Brooke, Bruce,
      Bruno, Bryan, Burton, Byron, Cameron, Carl, Carlo, Chandra, Charles, Chester, Christian, Clare, Claude,
      Claus, Clayton, Clemens, Clement, Clément, Cliff, Clifford, Colin, Conrad, Constantin, Corey, Cornelius,
      Craig, Curtis, Dale, Daniel, David, Dawn, Dean, Denis, Dennis, Desmond, Dick, Didier, Dietrich, Domingo,
      Donald, Douglas, Duncan, Earl, Eberhard, Edgar, Elias, Elliot, Elliott, Emanuel, Erhard, Ernst, Esteban,
      Étienne, Everett, Fabian, Felix, Ferdinand, Florian, Floyd, Francis, Franck, Franco, François, Francois,
      Frank, Franklin, Franz, Frederick, Friedrich, Fritz, Gabriel, Garrett, Georg, George, Georges, Gerard,
      Gérard, Gerhard, Gilbert, Giles, Gilles, Glen, Glenn, Gordon, Gottfried, Grace, Graham, Grant, Gregor,
      Gregory, Guillaume, Gunter, Günther, Guy, Hans, Harvey, Hasan, Hassan, Heinrich, Heinz, Henning, Henri,
      Henry, Herbert, Herman, Hermann, Hervé, Homer, Horst, Howard, Hubert, Hugo, Humphrey, Hussein, Ibrahim,
      Irving, Irwin, Isaac, Ismail, Jack, Jacob, Jacques, Jakob, James, Jamal, Jasper, Jay, Jean, Jeffery,
      Jeffrey, Jerome, John, Joseph, Joy, Joyce, Julian, Julien, Kamal, Karim, Karl, Kay, Keith, Kelly, Kerry,
      Khalid, Kirk, Klaus, Konrad, Krishna, Kurt, Kyle, Lance, Lara, Laurence, Laurent, Lawrence, Leon,
      Leonard, Leopold, Leroy, Leslie, Lester, Lewis, Lindsay, Lindsey, Lloyd, Lorenz, Lorenzo, Louis, Lucas,
      Ludwig, Luke, Lutz, Lyle, Lynn, Magnus, Mahmoud, Malcolm, Marcus, Marek, Maria, Marie, Mariano, Marion,
      Mark, Markus, Marshall, Martin, Martín, Marvin, Mateo, Mathew, Mathias, Mathieu, Matthew, Maurice,
      Mauro, Melvin, Meredith, Michael, Michel, Miguel, Miles, Milton, Miranda, Mitchell, Mohamed, Mohammad,
      Mohammed, Mohan, Morgan, Moritz, Morris, Morton, Moses, Murray, Mustafa, Nathan, Neal, Neil, Nelson,
      Neville, Nicholas, Nicolas, Noel, Noël, Norbert, Norman, Oliver, Olivier, Omar, Otto, Owen, Pascal,
      Patrick, Paul, Percy, Perry, Peter, Philip, Philipp, Philippe, Pierre, Raj, Ralph, Ramón, Randall, Ray,
      Raymond, Reinhard, Rémy, René, Richard, Robert, Robin, Roger, Roland, Roman, Rosa, Rose, Ross, Roy,
      Rudolf, Rudolph, Russell, Ruth, Ryan, Salvador, Samuel, Santiago, Scott, Sebastian, Shaun, Sheldon,
      Sherman, Shirley, Sidney, Simon, Simone, Solomon, Spencer, Stacey, Stanley, Stefan, Steffen, Stephan,
      Stephen, Stewart, Stuart, Sylvain, Terry, Thierry, Thomas, Tobias, Todd, Tomás, Tracey, Tracy, Travis,
      Tyler, Ulrich, Valentin, Vernon, Vicente, Victor, Vincent, Viola, Wallace, Walter, Walther, Warren,
      Wayne, Werner, Wesley, Wilbur, Wilhelm, Willard, William, Winston, Wolfram, Xavier, Youssef, Yusuf, Bin,
      Chao, Fei, Feng, Gang, Hao, Hong, Hua, Hui, Jia, Jian, Jie, Jing, Lei, Ling, Mei, Ming, Ning, Peng,
      Ping, Qiang, Qing, Rong, Tao, Ting, Wei, Wen, Xiang, Xiao, Xin, Yan, Yi, Ying, Yong, Yue, Yun, Hyun,
      Sang, Seung, Soo, Sung, Shin, Dan,
    ]
  pinyin_surname:
    words: [
      Bai, Cai, Cao, Chen, Cheng, Cui, Dai, Deng, Ding, Dong, Du, Fan, Fang, Feng, Fu, Gao, Gong, Gu, Guo,
      Han, He, Hou, Hu, Huang, Jia, Jiang, Jin, Kong, Li, Liang, Liao, Lin, Liu, Lu, Luo, Ma, Mao, Meng, Pan,
      Peng, Qian, Qin, Qiu, Ren, Shao, Shen, Shi, Song, Su, Sun, Tan, Tang, Tian, Wang, Wu, Xia, Xiao, Xie,
      Xiong, Xu, Xue, Yang, Yao, Ye, Yin, Yu, Yuan, Zeng, Zhang, Zhao, Zheng, Zhong, Zhou, Zhu, Zou,
    ]
  east_asian_surname:
    words: [
      王, 李, 张, 張, 刘, 劉, 陈, 陳, 杨, 楊, 黄, 黃, 赵, 趙, 吴, 吳, 周, 徐, 孙, 孫, 马, 馬, 朱, 胡, 郭, 何, 高, 林,
      罗, 羅, 郑, 鄭, 梁, 谢, 謝, 宋, 唐, 许, 許, 韩, 韓, 冯, 馮, 邓, 鄧, 曹, 彭, 曾, 肖, 田, 董, 袁, 潘, 于, 蒋, 蔣,
      蔡, 余, 杜, 叶, 葉, 程, 苏, 蘇, 魏, 吕, 呂, 丁, 任, 沈, 姚, 卢, 盧, 姜, 崔, 钟, 鍾, 谭, 譚, 陆, 陸, 汪, 范, 金,
      石, 廖, 贾, 賈, 夏, 韦, 韋, 付, 傅, 方, 白, 邹, 鄒, 孟, 熊, 秦, 邱, 江, 尹, 薛, 闫, 閻, 段, 雷, 侯, 龙, 龍, 史,
      陶, 黎, 贺, 賀, 顾, 顧, 毛, 郝, 龚, 龔, 邵, 万, 萬, 钱, 錢, 严, 嚴, 覃, 武, 戴, 莫, 孔, 向, 汤, 湯, 常, 温, 溫,
      康, 施, 文, 牛, 樊, 葛, 邢, 安, 齐, 齊, 易, 乔, 喬, 伍, 庞, 龐, 颜, 顏, 倪, 庄, 莊, 聂, 聶, 章, 鲁, 魯, 岳, 翟,
      殷, 詹, 申, 欧, 耿, 关, 關, 兰, 蘭, 焦, 俞, 左, 柳, 甘, 祝, 包, 宁, 尚, 符, 舒, 阮, 柯, 纪, 紀, 梅, 童, 凌, 毕,
      畢, 单, 季, 裴, 霍, 涂, 成, 苗, 谷, 盛, 曲, 翁, 冉, 骆, 蓝, 藍, 路, 游, 辛, 靳, 管, 柴, 蒙, 鲍, 华, 華, 喻, 祁,
      蒲, 房, 滕, 屈, 饶, 饒, 解, 牟, 艾, 尤, 阳, 时, 穆, 农, 司, 卓, 古, 吉, 缪, 简, 簡, 车, 项, 连, 連, 萧, 蕭, 赖,
      賴, 洪, 费, 費, 卞, 闵, 閔, 桑, 栾, 欒, 芦, 麦, 褚, 娄, 窦, 戚, 岑, 景, 党, 宫, 卜, 冷, 晏, 席, 卫, 米, 柏, 宗,
      瞿, 桂, 全, 佟, 应, 臧, 苟, 邬, 边, 姬, 师, 仇, 隋, 商, 刁, 沙, 荣, 巫, 寇, 郎, 甄, 丛, 仲, 虞, 敖, 巩, 佘, 池,
      查, 麻, 上官, 令狐, 司徒, 司馬, 司马, 夏侯, 慕容, 欧阳, 歐陽, 皇甫, 諸葛, 诸葛, 남궁, 독고, 사공, 선우, 제갈, 황보,
    ]
  # One of each makes a Japanese surname, which is not split as a Chinese name would be.
  japanese_surname_start: {words: [田, 高, 石, 金, 白, 古, 江, 安, 吉, 武, 谷, 熊, 成, 柴, 梅, 柳]}
  japanese_surname_end: {words: [中, 田, 川, 橋, 井, 藤, 野, 村, 本, 島, 崎, 木, 原, 口, 山, 沢, 澤, 谷, 子, 内]}
  legal_form: {words: [Inc, Ltd, LLC, Corp, Co, plc, GmbH]}
  country_initials: {words: [US, UK]}
  # Nouns that name a body. Those that are surnames too, such as Bank, count only where no initials do.
  body_hint:
    words: [
      academia, amt, anstalt, archive, archives, assembly, centres, clinic, collaborative, collaborators,
      company, conference, congress, cooperation, force, forum, league, nations, partnership, press, program,
      project, staff, survey, центр,
    ]
  body_ending:
    words: [
      amt, anstalt, gesellschaft, institut, ministerium, stiftung, verband, zentrum,
      agentur, 会, 會, 局, 部, 院, 所, 厅, 廳, 庁, 省, 청, 부, 처,
    ]
  # Words that are in the names of bodies, and not in people's.
  organisational_word:
    words: [
      action, advice, africa, aid, america, american, analytics, associates, australia, australian,
      authorities, british, campaign, canada, canadian, cancer, care, charity, cities, city, club, clubs,
      collective, communications, community, conservancy, conservation, consulting, cooperative, countryside,
      county, data, earth, editorial, education, energy, environment, environmental, europe, european, family,
      federal, for, forestry, friends, für, gallery, gardens, global, google, health, heritage, housing,
      industries, insights, international, labs, media, medical, medicine, microsoft, mondiale, mundial,
      nacional, national, nationale, nazionale, news, of, online, partners, police, pour, public,
      publications, publishing, rail, railway, railways, relief, rescue, research, resources, review, rights,
      royal, safety, scheme, science, sciences, scotland, security, software, solutions, sport, state, states,
      statistics, studios, systems, technologies, technology, the, tourism, transport, trusts, united, watch,
      water, weather, wikimedia, wikipedia, wildlife, world, youth, zealand,
    ]
  collaboration_word: {words: [Collaboration]}
  company_noun: {words: [Company, Limited, Media, Interactive, Communications, Information, Entertainment, Associated]}
  given_or_particle: {words: [Ben, Al]}
