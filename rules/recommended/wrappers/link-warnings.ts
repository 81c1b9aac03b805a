import type { Rule } from "../../types.ts";

/** The pages on which Chinese sites warn of an outside link. */
export const linkWarnings: readonly Rule[] = [
  {
    id: "link-warnings-target",
    hosts: ["=link.zhihu.com", "=link.juejin.cn", "=link.juejin.im", "=link.csdn.net", "=link.gitcode.com"],
    path: "/",
    unwrap: { parameter: "target" },
    examples: [
      { url: "https://link.zhihu.com/?target=https%3A//example.com/", clean: "https://example.com/" },
      { url: "https://link.juejin.cn/?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "link-warning-pages",
    hosts: [
      "=gitee.com",
      "=sspai.com",
      "=security.feishu.cn",
      "=security.larksuite.com",
      "=leetcode.cn",
      "=infoq.cn",
      "=www.infoq.cn",
      "=xie.infoq.cn",
      "=cloud.tencent.com",
      "=kdocs.cn",
      "=www.kdocs.cn",
      "=afdian.com",
      "=tianyancha.com",
      "=www.tianyancha.com",
      "=gcores.com",
      "=www.gcores.com",
    ],
    path: ["/link", "/link/", "/link/safety", "/developer/tools/blog-entry", "/office/link", "/security"],
    unwrap: { parameter: "target" },
    examples: [
      { url: "https://gitee.com/link?target=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
      {
        url: "https://security.feishu.cn/link/safety?target=https%3A%2F%2Fexample.com%2F&scene=a",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "link-warnings-url",
    hosts: [
      "=oschina.net",
      "=www.oschina.net",
      "=yuque.com",
      "=www.yuque.com",
      "=docs.qq.com",
      "=coolapk.com",
      "=www.coolapk.com",
      "=game.bilibili.com",
      "=qcc.com",
      "=www.qcc.com",
    ],
    path: ["/action/GoToLink", "/r/goto", "/scenario/link.html", "/link", "/linkfilter/", "/web/transfer-link"],
    unwrap: { parameter: "url" },
    examples: [
      {
        url: "https://www.oschina.net/action/GoToLink?url=https%3A%2F%2Fexample.com%2F",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "jianshu-redirect",
    hosts: ["=links.jianshu.com", "=link.jianshu.com"],
    path: ["/", "/go"],
    unwrap: [{ parameter: "to" }, { parameter: "t" }],
    examples: [{ url: "https://links.jianshu.com/go?to=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "douban-redirect",
    hosts: ["=douban.com", "=www.douban.com"],
    path: ["/link2", "/link2/"],
    unwrap: { parameter: "url" },
    examples: [
      { url: "https://www.douban.com/link2/?url=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" },
    ],
  },
  {
    id: "weibo-redirect",
    hosts: ["=weibo.cn"],
    path: "/sinaurl",
    unwrap: [{ parameter: "u" }, { parameter: "toasturl" }],
    examples: [{ url: "https://weibo.cn/sinaurl?u=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "qq-redirect",
    hosts: ["=c.pc.qq.com", "=mail.qq.com"],
    path: ["/middlem.html", "/middleb.html", "/index.html", "/ios.html", "/cgi-bin/readtemplate"],
    unwrap: [{ parameter: "pfurl" }, { parameter: "gourl" }, { parameter: "url" }],
    examples: [
      {
        url: "https://c.pc.qq.com/middlem.html?pfurl=https%3A%2F%2Fexample.com%2F&pfuin=1",
        clean: "https://example.com/",
      },
    ],
  },
  {
    id: "nodeseek-redirect",
    hosts: ["=nodeseek.com", "=www.nodeseek.com"],
    path: "/jump",
    unwrap: { parameter: "to" },
    examples: [{ url: "https://www.nodeseek.com/jump?to=https%3A%2F%2Fexample.com%2F", clean: "https://example.com/" }],
  },
  {
    id: "51cto-redirect",
    hosts: ["=blog.51cto.com"],
    path: "/transfer",
    keep: ["*"],
    unwrap: { after: "/transfer?" },
    examples: [
      { url: "https://blog.51cto.com/transfer?https://example.com/?a=1&b=2", clean: "https://example.com/?a=1&b=2" },
    ],
  },
];
