/* Decodes the payload that all transfers share: process, size, two addresses and two ports. */
#include "readers/etw/decoders/network.h"

#include <gio/gio.h>

/* Types of records. Those of IPv6 are 16 higher. */
enum {
    SEND = 10,
    RECEIVE = 11,
    RETRANSMIT = 14,
    IPV6 = 16,
};

static char *describe_endpoint(const guint8 *bytes, gboolean is_ipv6, const guint8 *port)
{
    g_autoptr(GInetAddress) address =
        g_inet_address_new_from_bytes(bytes, is_ipv6 ? G_SOCKET_FAMILY_IPV6 : G_SOCKET_FAMILY_IPV4);
    g_autofree char *text = g_inet_address_to_string(address);

    return g_strdup_printf(is_ipv6 ? "[%s]:%u" : "%s:%u", text, (guint)(port[0] << 8 | port[1]));
}

void ps_etw_decode_network(PsEtwNames *names, PsEtwRecord *record, PsPendingEvent *pending)
{
    PsPayload *fields = &record->payload;
    gboolean is_ipv6 = record->type >= SEND + IPV6;
    guint type = record->type - (is_ipv6 ? IPV6 : 0);
    gsize address_size = is_ipv6 ? 16 : 4;

    /* The header names whichever thread the network's DPC interrupted. */
    pending->event.thread = PS_NO_ID;
    pending->process_id = ps_payload_u32(fields);
    pending->event.size = ps_payload_u32(fields);
    pending->event.flags |= type == SEND ? PS_TRACE_EVENT_WRITES : 0;
    pending->event.flags |= type == RETRANSMIT ? PS_TRACE_EVENT_RESENT : 0;

    const guint8 *addresses = ps_payload_skip(fields, 2 * address_size);
    const guint8 *ports = ps_payload_skip(fields, 4);
    if (addresses == NULL || ports == NULL || !names->keeps_private)
        return;

    /* The destination comes first. For TCP that is always the other machine. */
    gsize remote = record->group == PS_ETW_UDP && type == RECEIVE;
    g_autofree char *endpoint =
        describe_endpoint(addresses + remote * address_size, is_ipv6, ports + remote * 2);
    pending->event.subject = ps_trace_add_text(names->trace, endpoint);
}
