/* Fits the arguments of a call to parameters. */
#include "script/syntax/tree.h"

#include "base/error.h"

#include <string.h>

enum {
    UNKNOWN = -1,
    AMBIGUOUS = -2,
    POSITIONAL = -3
};

static int find_parameter(const char *const *parameters, const char *name)
{
    gsize length = strlen(name);
    int found = UNKNOWN;

    for (int i = 0; parameters[i]; i++) {
        if (g_ascii_strncasecmp(parameters[i], name, length) != 0)
            continue;
        if (parameters[i][length] == '\0')
            return i;
        found = found == UNKNOWN ? i : AMBIGUOUS;
    }
    return found;
}

static gboolean bind_named(const PsScriptNode *call, const char *const *parameters,
                           guint32 switches, PsScriptArgumentBinding *binding, guint32 *taken,
                           GError **error)
{
    for (guint i = 0; i < call->count; i++) {
        const PsScriptNode *argument = call->children[i];
        int parameter = argument->name ? find_parameter(parameters, argument->name) : POSITIONAL;

        binding->parameter[i] = (gint8)parameter;
        if (parameter == AMBIGUOUS) {
            g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT,
                        "-%s could mean more than one parameter of %s.", argument->name,
                        call->name);
            return FALSE;
        }
        if (parameter < 0)
            continue;

        guint32 bit = 1U << parameter;
        if (*taken & bit) {
            g_set_error(error, PS_ERROR, PS_ERROR_SCRIPT, "%s is given -%s twice.", call->name,
                        parameters[parameter]);
            return FALSE;
        }
        *taken |= bit;
        if (argument->count == 0) {
            binding->flags |= bit;
        } else if ((switches & bit) && !argument->attached) {
            binding->flags |= bit;
            binding->parameter[i] = POSITIONAL;
        }
    }
    return TRUE;
}

gboolean ps_script_bind(const PsScriptNode *call, const char *const *parameters, guint32 switches,
                        guint32 named_only, PsScriptArgumentBinding *binding, GError **error)
{
    guint32 taken = 0;
    int next = 0;

    binding->flags = 0;
    binding->first_surplus = -1;
    if (!bind_named(call, parameters, switches, binding, &taken, error))
        return FALSE;

    taken |= switches | named_only;
    for (guint i = call->kind == PS_SCRIPT_NODE_INVOKE ? 1 : 0; i < call->count; i++) {
        if (binding->parameter[i] == POSITIONAL) {
            while (parameters[next] && (taken & (1U << next)))
                next++;
            binding->parameter[i] = (gint8)(parameters[next] ? next++ : UNKNOWN);
        }
        if (binding->parameter[i] == UNKNOWN && binding->first_surplus < 0)
            binding->first_surplus = (int)i;
    }
    return TRUE;
}
