export default {
  title: "中秋博饼",
  scan: "扫码入场",
  late: "刚到？请打开",
  code: "房号",
  locked: "已停止入场",
  localOnly:
    "来宾打不开这个地址。请用 --host 0.0.0.0 或 --public-url 启动服务器，或用本机的网络名称打开本页。",
  fullScreen: "全屏",
  paused: "已暂停",
  open: "状元虚位以待",
  feats: "精彩一掷",
  noFeats: "谁会拔得头筹？",
  steals: "抢走 {name} 的状元",
  through: "晋级名单",
  bracket: "晋级之路",
  tally: (/** @type {{through: number}} */ { through }) =>
    through ? "{players} 人，{through} 人晋级" : "{tables} 桌，{players} 人",
  playingFor: "决赛奖品",
  tableCount: "{count} 桌",
  finalists: "决赛选手",

  cards: "桌牌",
  howMany: "桌数",
  print: "打印",
  about_cards: "每页四张。扫哪一桌的码，就在哪一桌博。",
  table: "{number} 号桌",
  sitHere: "扫码入座",
};
