export default {
  title: "中秋博餅",
  scan: "掃碼入場",
  late: "剛到？請開啟",
  code: "房號",
  locked: "已停止入場",
  localOnly:
    "來賓打不開這個網址。請用 --host 0.0.0.0 或 --public-url 啟動伺服器，或用本機的網路名稱開啟本頁。",
  fullScreen: "全螢幕",
  paused: "已暫停",
  open: "狀元虛位以待",
  feats: "精彩一擲",
  noFeats: "誰會拔得頭籌？",
  steals: "搶走 {name} 的狀元",
  through: "晉級名單",
  bracket: "晉級之路",
  tally: (/** @type {{through: number}} */ { through }) =>
    through ? "{players} 人，{through} 人晉級" : "{tables} 桌，{players} 人",
  playingFor: "決賽獎品",
  tableCount: "{count} 桌",
  finalists: "決賽選手",

  cards: "桌牌",
  howMany: "桌數",
  print: "列印",
  about_cards: "每頁四張。掃哪一桌的碼，就在哪一桌博。",
  table: "{number} 號桌",
  sitHere: "掃碼入座",
};
