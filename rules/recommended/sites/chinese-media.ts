import type { Rule } from "../../types.ts";
import { actionPages, type RuleScope } from "../scopes.ts";

const wechatArticles: RuleScope = {
  hosts: ["=mp.weixin.qq.com"],
  path: ["/s", "/s/*"],
};

const xiaohongshuPages: RuleScope = {
  hosts: ["=xiaohongshu.com", "=www.xiaohongshu.com"],
};

/** Chinese video, music and social sites, whose apps add long share records. */
export const chineseMedia: readonly Rule[] = [
  {
    id: "bilibili",
    hosts: ["bilibili.com", "bilibili.tv", "=b23.tv"],
    except: [
      { hosts: ["api.bilibili.com", "api.live.bilibili.com", "api.vc.bilibili.com", "passport.bilibili.com"] },
      actionPages,
    ],
    remove: [
      "spm_id_from",
      "from_spmid",
      "vd_source",
      "unique_k",
      "buvid",
      "bbid",
      "is_story_h5",
      "share_*",
      "spmid",
      "from_spm_id",
      "from_source",
      "seid",
      "msource",
      "bsource",
      "timestamp",
      "plat_id",
      "trackid",
      "live_from",
      "from",
      "visit_id",
      "session_id",
      "up_id",
      "refer_from",
    ],
    onlyLabels: true,
    examples: [
      {
        url: "https://www.bilibili.com/video/a?p=2&t=9&vd_source=b",
        clean: "https://www.bilibili.com/video/a?p=2&t=9",
      },
      { url: "https://api.bilibili.com/x?buvid=a" },
    ],
  },
  {
    id: "bilibili-video",
    hosts: ["=bilibili.com", "=www.bilibili.com", "=m.bilibili.com"],
    path: ["/video/bv*", "/video/av*", "/bangumi/play/*", "/opus/*"],
    remove: ["*"],
    keep: ["p", "page", "t", "start_progress", "comment_*", "dm*", "autoplay", "note", "cvid"],
    examples: [
      {
        url: "https://www.bilibili.com/video/BV1?p=3&mid=a&-Arouter=story",
        clean: "https://www.bilibili.com/video/BV1?p=3",
      },
      { url: "https://www.bilibili.com/list/1?bvid=BV1" },
    ],
  },
  {
    id: "douyin",
    hosts: ["douyin.com", "iesdouyin.com"],
    path: ["/video/*", "/note/*", "/user/*", "/share/*"],
    remove: [
      "previous_page",
      "extra_params",
      "enter_from",
      "enter_method",
      "from_tab_name",
      "u_code",
      "did",
      "iid",
      "with_sec_did",
      "share_track_info",
      "share_version",
      "from_aid",
      "from_ssr",
      "titletype",
    ],
    examples: [{ url: "https://www.douyin.com/video/1?previous_page=a", clean: "https://www.douyin.com/video/1" }],
  },
  {
    id: "kuaishou",
    hosts: ["kuaishou.com", "chenzhongtech.com"],
    path: ["/short-video/*", "/fw/photo/*"],
    remove: [
      "fid",
      "efid",
      "cc",
      "sharemethod",
      "sharemode",
      "shareid",
      "shareresourcetype",
      "sharetype",
      "streamsource",
      "area",
      "kpn",
      "subbiz",
      "timestamp",
    ],
    onlyLabels: true,
    examples: [
      { url: "https://www.kuaishou.com/short-video/a?fid=1&cc=share", clean: "https://www.kuaishou.com/short-video/a" },
    ],
  },
  // An article is named by `__biz`, `mid`, `idx` and `sn`, and asks for a captcha without `chksm`.
  {
    id: "wechat",
    ...wechatArticles,
    remove: [
      "mpshare",
      "scene",
      "subscene",
      "ascene",
      "srcid",
      "sharer_*",
      "clicktime",
      "enterid",
      "sessionid",
      "devicetype",
      "nettype",
      "exportkey",
      "abtest_cookie",
      "wx_header",
      "click_id",
    ],
    examples: [
      {
        url: "https://mp.weixin.qq.com/s?__biz=a&mid=1&idx=1&sn=b&chksm=c&mpshare=1&srcid=d",
        clean: "https://mp.weixin.qq.com/s?__biz=a&mid=1&idx=1&sn=b&chksm=c",
      },
    ],
  },
  {
    id: "wechat-labels",
    ...wechatArticles,
    remove: ["from"],
    onlyLabels: true,
    examples: [
      { url: "https://mp.weixin.qq.com/s/a?from=timeline", clean: "https://mp.weixin.qq.com/s/a" },
      { url: "https://mp.weixin.qq.com/s/a?from=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "tencent",
    hosts: ["qq.com"],
    except: [actionPages],
    remove: ["chain_share_id", "adtag", "ptag", "shareuid", "topsource"],
    examples: [
      { url: "https://kg.qq.com/node/play?s=a&chain_share_id=b", clean: "https://kg.qq.com/node/play?s=a" },
      { url: "https://y.qq.com/api/a?ADTAG=b" },
    ],
  },
  {
    id: "netease-music",
    hosts: ["music.163.com"],
    path: ["/", "*/song", "*/album", "*/playlist", "*/program", "*/mv"],
    remove: ["userid", "uct", "uct2", "dlt", "app_version", "fx-*", "playeruimodeid", "playerstyles_*"],
    examples: [{ url: "https://music.163.com/song?id=1&uct2=a", clean: "https://music.163.com/song?id=1" }],
  },
  {
    id: "weibo",
    hosts: ["weibo.com", "weibo.cn"],
    except: [{ hosts: ["api.weibo.com", "api.weibo.cn"] }],
    remove: ["sourcetype", "wm", "dt_dapp", "weibo_id", "refer_flag", "wvr", "luicode", "lfid"],
    examples: [
      { url: "https://m.weibo.cn/status/1?wm=2", clean: "https://m.weibo.cn/status/1" },
      { url: "https://api.weibo.cn/2/a?wm=1" },
    ],
  },
  {
    id: "zhihu",
    hosts: ["zhihu.com"],
    remove: ["share_code"],
    examples: [{ url: "https://www.zhihu.com/question/1?share_code=a", clean: "https://www.zhihu.com/question/1" }],
  },
  // A note does not open without `xsec_token` and `xsec_source`.
  {
    id: "xiaohongshu",
    ...xiaohongshuPages,
    remove: [
      "xhsshare",
      "shareredid",
      "share_id",
      "share_from_user_hidden",
      "share_channel",
      "author_share",
      "appuid",
      "apptime",
      "app_platform",
      "app_version",
      "ignoreengage",
      "exsource",
      "wechatwid",
      "wechatorigin",
    ],
    examples: [
      {
        url: "https://www.xiaohongshu.com/explore/a?xsec_token=b&appuid=c",
        clean: "https://www.xiaohongshu.com/explore/a?xsec_token=b",
      },
      { url: "https://creator.xiaohongshu.com/publish?source=a" },
    ],
  },
  {
    id: "xiaohongshu-labels",
    ...xiaohongshuPages,
    remove: ["source"],
    onlyLabels: true,
    examples: [
      { url: "https://www.xiaohongshu.com/explore/a?source=webshare", clean: "https://www.xiaohongshu.com/explore/a" },
      { url: "https://www.xiaohongshu.com/explore/a?source=https%3A%2F%2Fexample.com%2F" },
    ],
  },
  {
    id: "douban",
    hosts: ["douban.com"],
    remove: ["_i", "dt_dapp", "dt_platform", "_spm_id"],
    examples: [{ url: "https://movie.douban.com/subject/1/?_i=a", clean: "https://movie.douban.com/subject/1/" }],
  },
  {
    id: "xiaoyuzhou",
    hosts: ["xiaoyuzhoufm.com"],
    path: ["/episode/*", "/podcast/*"],
    remove: ["s"],
    examples: [
      { url: "https://www.xiaoyuzhoufm.com/episode/a?s=b", clean: "https://www.xiaoyuzhoufm.com/episode/a" },
      { url: "https://www.xiaoyuzhoufm.com/search?s=b" },
    ],
  },
  {
    id: "baidu-pages",
    hosts: ["=baijiahao.baidu.com", "=tieba.baidu.com", "=baike.baidu.com"],
    remove: ["wfr", "for", "fr", "sfc", "share_from", "unique", "client_type", "client_version"],
    examples: [
      { url: "https://baijiahao.baidu.com/s?id=1&wfr=spider&for=pc", clean: "https://baijiahao.baidu.com/s?id=1" },
    ],
  },
];
